import regular from '@fontsource/nunito/files/nunito-latin-600-normal.woff2';
import bold from '@fontsource/nunito/files/nunito-latin-800-normal.woff2';
import type { FontFile } from '../../platform/fonts';

/** The house font: the launcher's, and that of any game without its own. */
export const NUNITO: readonly FontFile[] = [
  { family: 'Nunito', weight: 600, url: regular },
  { family: 'Nunito', weight: 800, url: bold },
];
