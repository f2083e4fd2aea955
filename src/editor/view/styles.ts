import { messages } from '../../../locales/en/editor.po';
import { addMessages } from '../../shell/page/language';
import { addStyles } from '../../ui/html/styles';
import editor from './editor.css';
import workshop from './workshop.css';

/** The Workshop's styles and words come with its code, so that no game waits for them. */
export function installStyles(pseudoLocale: boolean): void {
  addMessages(messages, pseudoLocale);
  addStyles(workshop, editor);
}
