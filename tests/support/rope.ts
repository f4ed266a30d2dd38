import { openLink, writeLink } from '../../src/app/links/link.ts';
import { DISPLAY_OPTIONS } from '../../src/app/state/preferences.ts';
import { Viewing } from '../../src/app/state/viewing.ts';
import { wavesTab as tab } from '../../src/app/tabs/waves/tab.ts';
import { initialValues } from '../../src/model/schema/schema.ts';

/** The Waves tab, as a link opens it. */
export function openRope(link = '') {
  const viewing = new Viewing(tab.first);
  const lab = tab.createModel(viewing);
  const { problems } = openLink(link, { tab, viewing, model: lab });
  /** Runs it for this much of the rope's time, in frames. */
  const run = (time: number, rate = 60) => {
    for (let frame = 0; frame < Math.round(time * rate); frame++)
      lab.runFor(1 / rate / lab.options.speed.value);
  };
  return {
    lab,
    problems,
    run,
    link: () => writeLink({ tab, viewing, model: lab }, initialValues(DISPLAY_OPTIONS)),
  };
}
