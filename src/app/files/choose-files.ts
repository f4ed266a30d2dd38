import { element } from '../../views/dom.ts';

/** Opens the browser's file chooser. Call it inside a click. */
export function chooseFiles(onChoose: (files: File[]) => void, multiple = false): void {
  const input = element('input', { type: 'file', multiple, hidden: true });
  // iOS Safari may collect an input that is not on the page, and the choice with it.
  document.querySelector('body > input[type=file]')?.remove();
  document.body.append(input);
  input.addEventListener('change', () => {
    if (input.files?.length) onChoose([...input.files]);
  });
  input.click();
}
