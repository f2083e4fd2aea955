import type { Messages } from '@lingui/core';
import { addCyrillicFonts } from '../../ui/text/cyrillic';
import { toPseudo } from '../debug/pseudoLocale';

/** The build compiles each catalogue to a file of its own, and gives its address. */
const files = import.meta.webpackContext('../../../locales?json', { regExp: /\.po$/ });
const fetched = new Map<string, Messages>();

async function fetchCatalogue(path: string): Promise<Messages> {
  try {
    const messages = fetched.get(path) ?? ((await (await fetch(files(path))).json()) as Messages);
    fetched.set(path, messages);
    return messages;
  } catch (cause) {
    throw Object.assign(new Error(`No ${path}`, { cause }), { name: 'ChunkLoadError' });
  }
}

/** English is asked for only as the pseudo-locale. */
export async function loadTranslations(language: string, catalogues: readonly string[]): Promise<Messages> {
  if (language === 'ru') addCyrillicFonts();
  const all = await Promise.all(catalogues.map((name) => fetchCatalogue(`./${language}/${name}.po`)));
  const merged = all.reduce((earlier, messages) => ({ ...earlier, ...messages }));
  return language === 'en' ? toPseudo(merged) : merged;
}
