import type { Messages } from '@lingui/core';

const [PLAIN, ACCENTED] = ['aeiouAEIOU', 'áéîöüÁÉÎÖÜ'];

/** Every vowel gets an accent, so that text which missed the catalogue stands out, and most are doubled, as German or French is about a third longer. */
function lengthen(text: string): string {
  let vowels = 0;
  return text.replace(/[aeiou]/gi, (vowel) =>
    ACCENTED.charAt(PLAIN.indexOf(vowel)).repeat(++vowels % 4 === 0 ? 1 : 2),
  );
}

/** A compiled message is a list of text and of `[name, type, choices]`, in which each choice is a message again. */
function convert(message: unknown): unknown {
  if (!Array.isArray(message)) return typeof message === 'string' ? lengthen(message) : message;
  return message.map((token: string | [string, string?, unknown?]) => {
    if (typeof token === 'string') return lengthen(token);
    const [name, type, choices] = token;
    return choices instanceof Object ? [name, type, toPseudo(choices as Messages)] : token;
  });
}

/** The pseudo-locale, for finding text that a translation would break. */
export function toPseudo(messages: Messages): Messages {
  return Object.fromEntries(
    Object.entries(messages).map(([id, message]) => [id, convert(message)]),
  ) as Messages;
}
