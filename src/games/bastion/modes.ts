// These tell the long siege from the short one without loading either.

/** For a level or a setup, checked or not. */
export function isLong(subject: unknown): boolean {
  return (subject as { mode?: unknown } | null | undefined)?.mode === 'long';
}

export function isLongRun(summary: object): boolean {
  return 'act' in summary;
}

export const CAMPAIGN_PAGE = 'campaign';

export function isLongPlace(place: string): boolean {
  return /^(campaign|(greywall|highwatch|emberhold)-\d)$/.test(place);
}
