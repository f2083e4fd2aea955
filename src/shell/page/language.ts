import { i18n, type Messages } from '@lingui/core';
import { translateName } from '../../sim/text';
import { toPseudo } from '../debug/pseudoLocale';

/** `build/extractMessages.js` collects the same attributes. */
const WORDED_ATTRIBUTES = ['aria-label', 'placeholder', 'alt', 'data-empty'];

/** The shell's catalogue is added first, and a game's when the game loads. */
export function addMessages(messages: Messages, pseudo: boolean): void {
  i18n.load(i18n.locale, pseudo ? toPseudo(messages) : messages);
}

/** The page is written in English. This puts its text, and that of its templates, through the catalogue. */
export function translatePage(node: Node): void {
  if (node instanceof Text) {
    const words = node.data.trim().replace(/\s+/g, ' ');
    if (words) node.data = node.data.replace(/\S.*\S|\S/s, () => translateName(words));
  }
  if (node instanceof Element) {
    for (const { name, value } of node.attributes)
      if (WORDED_ATTRIBUTES.includes(name)) node.setAttribute(name, translateName(value));
    if (node.matches('script, style, pre')) return;
  }
  (node instanceof HTMLTemplateElement ? node.content : node).childNodes.forEach(translatePage);
}
