// These tell the maze from the road without loading either.

/** For a level or a setup, checked or not. */
export function isMaze(subject: unknown): boolean {
  return (subject as { mode?: unknown } | null | undefined)?.mode === 'maze';
}

export function isMazeRun(summary: object): boolean {
  return 'machines' in summary;
}

export const MAP_PAGE = 'campaign';

export function isMazePlace(place: string): boolean {
  return /^(campaign|endless|(meadow|fen|peak)-\d)$/.test(place);
}
