// These tell a puzzle from one of the first ten levels without loading either.

/** For a level or a setup, checked or not. */
export function isPuzzle(subject: unknown): boolean {
  return (subject as { mode?: unknown } | null | undefined)?.mode === 'puzzle';
}

export function isPuzzleRun(summary: object): boolean {
  return 'presses' in summary;
}

export const WORLDS_PAGE = 'campaign';

export function isPuzzlePlace(place: string): boolean {
  return /^(campaign|(garden|bath|works)-\d)$/.test(place);
}
