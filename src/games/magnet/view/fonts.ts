import regular from '@fontsource/fira-sans/files/fira-sans-latin-600-normal.woff2';
import bold from '@fontsource/fira-sans/files/fira-sans-latin-900-normal.woff2';
import type { FontFile } from '../../../platform/fonts';

export const FONTS: readonly FontFile[] = [
  { family: 'Fira Sans', weight: 600, url: regular },
  { family: 'Fira Sans', weight: 900, url: bold },
];
