import { computed } from '@preact/signals-core';
import { noteAsWav } from '../../engine/solving/jobs.ts';
import { encodeCsv } from '../../io/csv.ts';
import { DEFAULT_SAMPLE_RATE } from '../../model/simulation.ts';
import { element, table } from '../../views/dom.ts';
import { figureImage } from '../../views/plots/figure-image.ts';
import { figureTable } from '../../views/plots/figure-table.ts';
import { figureFile, figureTitle, type Figure } from '../../views/plots/figure.ts';
import { titledImage } from '../../views/plots/titled-image.ts';
import { download, type FileName } from '../files/download.ts';
import type { Card } from '../plots/card.ts';
import type { Workspace } from '../shell/workspace.ts';
import { curveLegend } from '../stage/readouts.ts';
import { plotsFinished } from '../state/from-worker.ts';
import { complain } from '../state/notice.ts';
import { look } from '../state/preferences.ts';
import { button } from '../widgets/button.ts';
import { openDialog } from './dialog.ts';
import { shareFrame } from './share.ts';

/** `embedded` is the link that shows this set-up in a course page. */
export function openExport(
  workspace: Workspace,
  stageLayers: () => HTMLCanvasElement[],
  embedded: string,
): void {
  const { lab, cards } = workspace;
  const tag = workspace.tab.fileTag?.(lab.settings.peek());
  const named = (name: string): string => (tag ? `${name}-${tag}` : name);
  // Only the names, since a plot that is still filling in changes many times a second.
  const figureNames = computed(() => cards.map(({ figures }) => figures.value.map(figureFile)).join(';'));
  const plotRows = ({ title, figures }: Card): (Node | string)[][] =>
    figures.peek().map((figure, index, all) => {
      const name = figureTitle(title.peek(), figure, all);
      const finished = async (): Promise<Figure> => {
        await plotsFinished();
        return figures.peek()[index];
      };
      return row(
        name,
        saver(name, `${figureFile(figure)}.png`, async () =>
          png(await figureImage(await finished(), name, look.peek())),
        ),
        saver(name, `${figureFile(figure)}.csv`, async () => {
          const { header, rows } = figureTable(await finished());
          return encodeCsv(header, rows);
        }),
      );
    });
  const tables = (workspace.tables ?? []).map(({ title, fileName, csv }) =>
    row(title, saver(title, fileName, csv)),
  );
  const sound = row(
    'The sound',
    saver('The sound', `${named(lab.preset.peek())}.wav`, () =>
      noteAsWav({
        setup: lab.setup.peek(),
        sampleRate: DEFAULT_SAMPLE_RATE,
        duration: lab.options.duration.peek(),
      }),
    ),
  );
  const stage = row(
    'The stage',
    saver('The stage', `${named('stage')}.png`, () => png(stageImage(workspace, stageLayers()))),
  );
  const frame = row(
    'This set-up, in a course page',
    button({ text: 'Copy the code' }, () => {
      dialog.close();
      void shareFrame(embedded);
    }),
  );
  const list = element('div');
  const stop = figureNames.subscribe(() => {
    const rows = [...(workspace.tab.act ? [] : [sound]), stage, ...cards.flatMap(plotRows), ...tables, frame];
    list.replaceChildren(table(['What', 'Save as'], rows));
  });
  const dialog = openDialog('Export', 'export', list);
  dialog.addEventListener('close', stop);
}

function row(name: string, ...buttons: HTMLElement[]): (Node | string)[] {
  return [name, element('div', { class: 'group' }, ...buttons)];
}

function saver(what: string, fileName: FileName, make: () => BlobPart | Promise<BlobPart>): HTMLElement {
  const format = fileName.slice(-3).toUpperCase();
  const save = async (): Promise<void> => {
    if (control.ariaBusy) return;
    control.ariaBusy = 'true';
    try {
      download(fileName, await make());
    } finally {
      control.ariaBusy = null;
    }
  };
  const control = button({ text: format }, () => void save().catch(complain));
  control.ariaLabel = `${what} as ${format}`;
  return control;
}

/** Under the read-outs that stand around it on the page. */
function stageImage({ main, picture }: Workspace, layers: HTMLCanvasElement[]): HTMLCanvasElement {
  const { width, height } = layers[layers.length - 1];
  const words = [...main.querySelectorAll('.headline span, .clock, .gain')]
    .map(({ textContent }) => textContent)
    .filter(Boolean);
  const screen = look.peek();
  const scaled = { ...screen, scale: screen.scale * devicePixelRatio };
  return titledImage(
    layers,
    { width, height },
    words.join('  ·  '),
    curveLegend(picture.peek()),
    scaled,
    screen.colours.paper,
  );
}

function png(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The picture could not be made.')))),
  );
}
