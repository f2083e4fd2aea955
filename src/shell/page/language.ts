import { i18n, type Messages } from '@lingui/core';
import { translateName } from '../../sim/text';
import type { Language } from './languages';

/** `build/extractMessages.js` collects the same attributes. */
const WORDED_ATTRIBUTES = ['aria-label', 'placeholder', 'alt', 'data-empty'];

/** The English messages that have been added, by the names of their catalogues. */
const added = new Map<string, Messages>();
let isPseudo = false;
let pageText: (readonly [node: Node, english: string])[] = [];

/** English comes with the code, so this downloads nothing for it. */
async function fetchTranslations(language: string, catalogues: string): Promise<Messages> {
  if (language === 'en' && !isPseudo) return {};
  const { loadTranslations } = await import(/* webpackChunkName: "translations" */ './translations');
  return loadTranslations(language, catalogues.split(' '));
}

function load(language: string, catalogues: string, english: Messages, translated: Messages): void {
  added.set(catalogues, english);
  i18n.load(language, { ...english, ...translated });
}

function* textIn(node: Node): Generator<Node> {
  if (node instanceof Text && node.data.trim()) yield node;
  if (node instanceof Element) {
    yield* [...node.attributes].filter(({ name }) => WORDED_ATTRIBUTES.includes(name));
    if (node.matches('script, style, pre')) return;
  }
  for (const child of (node instanceof HTMLTemplateElement ? node.content : node).childNodes)
    yield* textIn(child);
}

/** The page is written in English. This puts its text, and that of its templates, through the catalogue. */
function translatePage(): void {
  document.documentElement.lang = i18n.locale;
  for (const [node, english] of pageText)
    node.nodeValue = english.replace(/\S.*\S|\S/s, (words) => translateName(words.replace(/\s+/g, ' ')));
}

/** The page starts in English, with the shell's catalogue. */
export function startLanguage(english: Messages, pseudo: boolean): void {
  isPseudo = pseudo;
  load('en', 'shell', english, {});
  // Now, before anything that a player wrote is on the page.
  pageText = Array.from(textIn(document.body), (node) => [node, node.nodeValue ?? '']);
}

/** `catalogues` names them, with spaces between. Where two have the same message, the one added last words it. */
export async function addMessages(catalogues: string, english: Messages | Promise<Messages>): Promise<void> {
  const { locale } = i18n;
  load(locale, catalogues, ...(await Promise.all([english, fetchTranslations(locale, catalogues)])));
  if (locale !== i18n.locale) await addMessages(catalogues, english);
}

/** Rejects, with nothing changed, if the language cannot be downloaded. */
export async function useLanguage(language: Language): Promise<void> {
  await Promise.all(
    [...added].map(async ([catalogues, english]) =>
      load(language, catalogues, english, await fetchTranslations(language, catalogues)),
    ),
  );
  i18n.activate(language);
  translatePage();
}

/** For dates: the browser's regional form of the language, if it has one. */
export function dateLocale(): string {
  return navigator.languages.find((tag) => tag.startsWith(`${i18n.locale}-`)) ?? i18n.locale;
}
