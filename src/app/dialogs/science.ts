import 'katex/dist/katex.min.css';
import html from '../../../docs/science.md?typeset';
import { element } from '../../views/dom.ts';
import { openDialog } from './dialog.ts';

export function openScience(): void {
  const article = element('article');
  // Our own page of the manual, typeset when the app is built.
  article.innerHTML = html;
  article.querySelector('h1')?.remove();
  openDialog('The science', 'science', article);
}
