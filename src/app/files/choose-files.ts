import { element } from '../../views/dom.ts';

/** Opens the browser's file chooser. Call it inside a click. */
export function chooseFiles(onChoose: (files: File[]) => void, multiple = false): void {
  const input = element('input', { type: 'file', multiple });
  input.addEventListener('change', () => {
    if (input.files?.length) onChoose([...input.files]);
  });
  input.click();
}
