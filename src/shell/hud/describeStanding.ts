import { dayOfLevel } from '../../sim/levels/level';
import type { Label } from '../../sim/state/Run';
import { t, msg, type Text } from '../../sim/text';
import type { GameSession } from '../session/Session';

const LABELS: Record<Label, Text> = { rewound: msg('rewound'), bot: msg('bot'), custom: msg('custom') };

/** A daily level is not shipped, so its runs have the label `custom`. */
export function describeLabels(labels: Iterable<Label>, level = ''): string[] {
  return Array.from(labels, (label) =>
    label === 'custom' && dayOfLevel(level) ? t('Daily set') : t(LABELS[label]),
  );
}

/** What an ending says of a run that has a rival, or does not count in full. Undefined for any other. */
export function describeStanding(
  {
    setsRecords,
    earnsStars,
    run,
    customEnding,
    extras,
  }: Pick<GameSession, 'setsRecords' | 'earnsStars' | 'run' | 'customEnding' | 'extras'>,
  hasStars: boolean,
): string | undefined {
  if (extras) return extras.note;
  if (setsRecords) return undefined;
  if (customEnding && !run.labels.has('bot')) return customEnding.describe();
  if (!earnsStars)
    return run.labels.has('bot')
      ? t('A bot played, so nothing is kept')
      : t('A custom run, so nothing is kept');
  const starred = hasStars && run.state.data.outcome === 'won';
  if (run.labels.has('rewound'))
    return starred
      ? t('Rewound: the stars count, but it sets no record')
      : t('Rewound, so it sets no record');
  return starred
    ? t('Older rules: the stars count, but it sets no record')
    : t('Begun under older rules, so it sets no record');
}
