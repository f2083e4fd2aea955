import type { StageFacts } from '../../../metagame/MetagameGame';
import { worstCauses } from '../../../metagame/review/stageText';
import { joinSentences, msg, t } from '../../../sim/text';
import { isLong } from '../modes';
import type { BastionState } from '../rules/BastionState';
import type { LongState } from '../rules/long/LongState';
import { ENEMIES, nameOf } from '../view/long/looks';

const SHORT_NAMES = {
  raider: msg('Raider'),
  archer: msg('Archer'),
  brute: msg('Brute'),
  champion: msg('Champion'),
};

function enemyName(state: BastionState | LongState, kind: string): string {
  if (isLong(state.setup)) {
    const { entry } = (state as LongState).world.types[Number(kind)] ?? {};
    return entry ? nameOf(entry, ENEMIES[entry.look][0]) : kind;
  }
  const entry = (state as BastionState).setup.tuning.enemies[kind];
  return entry ? nameOf(entry, SHORT_NAMES[entry.look]) : kind;
}

export function describeStage({ stage, after, state }: StageFacts<BastionState | LongState>): string {
  const { wave, summary, moves } = stage;
  const [[worst] = []] = worstCauses(stage);
  const values = {
    wave,
    what: 'fights' in summary ? 'fight' : 'wave',
    from: Number(summary.health),
    to: Number(after.health),
  };
  return joinSentences(
    values.to < values.from
      ? t(
          '{what, select, fight {Fight} other {Wave}} {wave}: the keep went from {from} health to {to}.',
          values,
        )
      : t(
          '{what, select, fight {Fight} other {Wave}} {wave}: the keep held, but the deck and the road that you had by then seldom win.',
          values,
        ),
    worst !== undefined && t('Most harm came from: {name}.', { name: enemyName(state, worst) }),
    t('You played {cards, plural, =0 {no cards} one {# card} other {# cards}}.', { cards: moves.play ?? 0 }),
  );
}
