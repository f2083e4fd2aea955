import type { GameSession } from '../session/Session';

/** What an ending says of a run that does not count in full. Undefined if it does. */
export function describeStanding(
  { setsRecords, earnsStars, run }: Pick<GameSession, 'setsRecords' | 'earnsStars' | 'run'>,
  hasStars: boolean,
): string | undefined {
  if (setsRecords) return undefined;
  if (!earnsStars)
    return run.labels.has('bot') ? 'A bot played, so nothing is kept' : 'A custom run, so nothing is kept';
  const starred = hasStars && run.state.data.outcome === 'won';
  return starred ? 'Rewound: the stars count, but it sets no record' : 'Rewound, so it sets no record';
}
