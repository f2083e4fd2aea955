import regular from '@fontsource/signika/files/signika-latin-500-normal.woff2';
import bold from '@fontsource/signika/files/signika-latin-700-normal.woff2';
import type { FontFile } from '../../../platform/fonts';

export const FONTS: readonly FontFile[] = [
  { family: 'Signika', weight: 500, url: regular },
  { family: 'Signika', weight: 700, url: bold },
];
