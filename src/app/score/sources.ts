// Where a piece comes from: the menu, a file, or the clipboard.
import { getReady } from '../../engine/score/scores.ts';
import { mapValues } from '../../model/schema/schema.ts';
import { element } from '../../views/dom.ts';
import { openDialog } from '../dialogs/dialog.ts';
import { chooseFiles } from '../files/choose-files.ts';
import { notice, showNotice } from '../state/notice.ts';
import { button, group } from '../widgets/button.ts';
import { select } from '../widgets/inputs.ts';
import type { Piece } from './piece.ts';
import { PIECES } from './pieces.ts';

/** What a guitar's mesh comes as. A folder has no ending. */
const MESH_FILE = /\.(glb|gltf)$/i;
const EXAMPLE = [
  'e|-----0-----|',
  'B|---1---1---|',
  'G|-2-------2-|',
  'D|-----------|',
  'A|-0---------|',
  'E|-----------|',
];

export function pieceChooser(piece: Piece, isShown: () => boolean): HTMLElement {
  const menu = select(
    { id: 'piece', label: 'A piece to play' },
    { '': 'Play a piece…', ...mapValues(PIECES, ({ label }) => label) },
    () => {
      const source = piece.source.value;
      return (source && 'id' in source && source.id) || '';
    },
    (id) => (id ? void piece.open({ id, text: PIECES[id].text }) : piece.close()),
  );
  addEventListener('dragenter', ({ dataTransfer, relatedTarget }) => {
    // Until it is dropped only its type is known, and a Guitar Pro file has none.
    const [item] = dataTransfer?.items ?? [];
    if (isShown() && item?.kind === 'file' && !relatedTarget)
      getReady(!/midi|text\/plain|json/.test(item.type));
  });
  addEventListener('paste', ({ target, clipboardData }) => {
    const text = clipboardData?.getData('text/plain') ?? '';
    const isTyping = target instanceof Element && target.closest('input, textarea, dialog');
    if (!isShown() || isTyping) return;
    if (text.trim()) void piece.open({ text });
    else takeScoreFiles(piece, [...(clipboardData?.files ?? [])]);
  });
  const open = button(
    { id: 'open-score', text: 'Open…', label: 'A Guitar Pro, MusicXML, MIDI or text file. Or drop it here' },
    () => {
      getReady();
      chooseFiles(([file]) => void piece.open({ file }));
    },
  );
  const paste = button({ id: 'paste-tab', text: 'Paste a tab…', label: 'Text tablature' }, () =>
    askForText(piece),
  );
  return group('sources', menu, open, paste);
}

/** Says whether the files are for this tab. */
export function takeScoreFiles(piece: Piece, files: readonly File[]): boolean {
  const isFolder = ({ name, type }: File): boolean => type === '' && !name.includes('.');
  if (files.length === 0 || files.some((file) => MESH_FILE.test(file.name) || isFolder(file))) return false;
  void piece.open({ file: files[0] }).then((opened) => {
    if (opened && files.length > 1)
      showNotice(`One score is played at a time, so only ${files[0].name} has been opened.`);
  });
  return true;
}

/** What was typed last, so that closing the dialog loses nothing. */
let draft: { text: string; over: unknown } | undefined;

function askForText(piece: Piece): void {
  getReady();
  const source = piece.source.peek();
  const area = element('textarea', {
    'data-id': 'tablature',
    'aria-label': 'Text tablature',
    placeholder: EXAMPLE.join('\n'),
    spellcheck: 'false',
    autocapitalize: 'off',
    wrap: 'off',
  });
  area.value = draft && draft.over === source ? draft.text : source && 'text' in source ? source.text : '';
  area.addEventListener('input', () => (draft = { text: area.value, over: source }));
  const fault = element('p', { role: 'alert', class: 'fault' });
  const play = async (): Promise<void> => {
    if (await piece.open({ text: area.value })) return dialog.close();
    // The page's own message would lie behind the dialog.
    fault.textContent = notice.peek()?.text ?? '';
    notice.value = undefined;
  };
  const dialog = openDialog(
    'Paste a tab',
    'paste',
    area,
    element(
      'p',
      {},
      'The spacing gives the rhythm. Lines such as “Tempo: 90”, “Capo 2” and “Tuning: DADGAD” are followed.',
    ),
    fault,
    button({ id: 'play-text', text: 'Play it', icon: 'play', class: 'primary' }, () => void play()),
  );
  area.select();
  area.focus();
}
