import { t } from '../../sim/text';

export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.name === 'ChunkLoadError'
    ? t('Part of the game could not be downloaded. Check your connection, then reload.')
    : error.message;
}
