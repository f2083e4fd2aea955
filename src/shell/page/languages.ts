export const LANGUAGES = ['en', 'es', 'pt-BR', 'fr', 'de', 'ru', 'ja', 'zh-Hans'] as const;
export type Language = (typeof LANGUAGES)[number];

function baseOf(tag: string): string | undefined {
  return tag.toLowerCase().split(/[-_]/)[0];
}

/** The first of these tags that the games have, in any of its regional forms. */
export function matchLanguage(...tags: unknown[]): Language | undefined {
  return tags.flatMap((tag) => LANGUAGES.filter((language) => baseOf(language) === baseOf(String(tag))))[0];
}
