import regular from '@fontsource/rajdhani/files/rajdhani-latin-600-normal.woff2';
import bold from '@fontsource/rajdhani/files/rajdhani-latin-700-normal.woff2';
import type { FontFile } from '../../../platform/fonts';

export const FONTS: readonly FontFile[] = [
  { family: 'Rajdhani', weight: 600, url: regular },
  { family: 'Rajdhani', weight: 700, url: bold },
];
