import { computed } from '@preact/signals-core';
import { encodeCsv } from '../../io/csv.ts';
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
import { showError } from '../state/notice.ts';
import { look } from '../state/preferences.ts';
import { button } from '../widgets/button.ts';
import { openDialog } from './dialog.ts';

/** `shareFrame` copies the code that shows this set-up in a course page. */
export function openExport(
  workspace: Workspace,
  stageLayers: () => HTMLCanvasElement[],
  shareFrame: () => Promise<void>,
): void {
  const { parts, cards } = workspace;
  const tag = parts.fileTag?.();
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
        saver(figure.name, name, `${figureFile(figure)}.png`, async () =>
          png(await figureImage(await finished(), name, look.peek())),
        ),
        saver(figure.name, name, `${figureFile(figure)}.csv`, async () => {
          const { header, rows } = figureTable(await finished());
          return encodeCsv(header, rows);
        }),
      );
    });
  const tables = (parts.tables ?? []).map(({ id, title, fileName, csv }) =>
    row(
      title,
      saver(id, title, fileName, () => plotsFinished().then(csv)),
    ),
  );
  const sound = parts.sound
    ? [row('The sound', saver('sound', 'The sound', `${named(parts.sound.name())}.wav`, parts.sound.wav))]
    : [];
  const long = parts.longSound?.();
  if (long) sound.push(row(long.title, button({ id: 'long-sound', text: 'WAV…' }, long.open)));
  const stage = row(
    'The stage',
    saver('stage', 'The stage', `${named('stage')}.png`, () => png(stageImage(workspace, stageLayers()))),
  );
  const frame = row(
    'This set-up, in a course page',
    button({ id: 'copy-frame', text: 'Copy the code' }, () => {
      dialog.close();
      void shareFrame();
    }),
  );
  const list = element('div');
  const stop = figureNames.subscribe(() => {
    const rows = [
      ...sound,
      ...(workspace.scene.querySelector('.stage')?.clientWidth ? [stage] : []),
      ...cards.flatMap(plotRows),
      ...tables,
      frame,
    ];
    list.replaceChildren(table(['What', 'Save as'], rows));
  });
  const dialog = openDialog('Export', 'export', list);
  dialog.addEventListener('close', stop);
}

function row(name: string, ...buttons: HTMLElement[]): (Node | string)[] {
  return [name, element('div', { class: 'group' }, ...buttons)];
}

function saver(
  id: string,
  what: string,
  fileName: FileName,
  make: () => BlobPart | Promise<BlobPart>,
): HTMLElement {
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
  const control = button({ id: id + fileName.slice(-4), text: format }, () => void save().catch(showError));
  control.ariaLabel = `${what} as ${format}`;
  return control;
}

/** Under the read-outs that stand around it on the page. */
function stageImage({ main, parts }: Workspace, layers: HTMLCanvasElement[]): HTMLCanvasElement {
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
    curveLegend(parts.stage.picture.peek()),
    scaled,
    screen.colours.paper,
  );
}

function png(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The picture could not be made.')))),
  );
}
