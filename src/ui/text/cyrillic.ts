import cuprum600 from '@fontsource/cuprum/files/cuprum-cyrillic-600-normal.woff2';
import cuprum700 from '@fontsource/cuprum/files/cuprum-cyrillic-700-normal.woff2';
import fira500 from '@fontsource/fira-sans/files/fira-sans-cyrillic-500-normal.woff2';
import fira600 from '@fontsource/fira-sans/files/fira-sans-cyrillic-600-normal.woff2';
import fira900 from '@fontsource/fira-sans/files/fira-sans-cyrillic-900-normal.woff2';
import lora500 from '@fontsource/lora/files/lora-cyrillic-500-normal.woff2';
import lora700 from '@fontsource/lora/files/lora-cyrillic-700-normal.woff2';
import nunito600 from '@fontsource/nunito/files/nunito-cyrillic-600-normal.woff2';
import nunito800 from '@fontsource/nunito/files/nunito-cyrillic-800-normal.woff2';

/** Rajdhani and Signika have no Cyrillic, so each borrows it from a face of about the same width. */
const FILES = {
  Nunito: { 600: nunito600, 800: nunito800 },
  Rajdhani: { 600: cuprum600, 700: cuprum700 },
  Signika: { 500: fira500, 700: fira600 },
  Lora: { 500: lora500, 700: lora700 },
  'Fira Sans': { 600: fira600, 900: fira900 },
};

let isAdded = false;

/** The browser downloads each one only when it is needed. */
export function addCyrillicFonts(): void {
  for (const [family, weights] of isAdded ? [] : Object.entries(FILES))
    for (const [weight, url] of Object.entries(weights))
      document.fonts.add(
        new FontFace(family, `url("${url}")`, { weight, unicodeRange: 'U+400-45F, U+2116' }),
      );
  isAdded = true;
}
