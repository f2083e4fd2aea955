import regular from '@fontsource/lora/files/lora-latin-500-normal.woff2';
import bold from '@fontsource/lora/files/lora-latin-700-normal.woff2';
import type { FontFile } from '../../../platform/fonts';

export const FONTS: readonly FontFile[] = [
  { family: 'Lora', weight: 500, url: regular },
  { family: 'Lora', weight: 700, url: bold },
];
