import type { Bot, BotProfile, Skill } from '../../../../sim/bots/bot';
import type { LumenState } from '../../rules/LumenState';
import type { LumenCommand } from '../../rules/model';
import { MOST_SLOTS, isMirror } from '../../rules/setup';
import { flashIfPressed } from '../flash';
import { Appraisal } from './Appraisal';

interface Judgement {
  /** How far ahead the bot predicts. If this is shorter than the warm-up, its lights always come on too late. */
  readonly foresightSeconds: number;
  /** The bot picks at random among this many of the best sockets. */
  readonly sockets: number;
  /** The bot uses Flash when a shadow has covered this fraction of the road. */
  readonly flashesAt: number;
  /**
   * The gain from moving a slot must be this many times the loss. If it is too low, slots keep moving and
   * never warm up.
   */
  readonly margin: number;
  /** Whether the bot knows that one hulk costs as much as a swarm, and deals with the leading pack first. */
  readonly triages?: boolean;
}

const JUDGEMENT: Record<Skill, Judgement> = {
  novice: { foresightSeconds: 2.5, sockets: 6, flashesAt: 0.5, margin: 1.15 },
  casual: { foresightSeconds: 3.5, sockets: 3, flashesAt: 0.85, margin: 1.15 },
  skilled: { foresightSeconds: 4.5, sockets: 2, flashesAt: 0.95, margin: 1.15 },
  expert: { foresightSeconds: 5.5, sockets: 1, flashesAt: 0.99, margin: 2, triages: true },
};

export function createSlotBot(
  state: LumenState,
  { skill, random, randomShare, reactionTicks }: BotProfile,
): Bot<LumenCommand> {
  const { data, setup } = state;
  const { foresightSeconds, sockets, flashesAt, margin, triages = false } = JUDGEMENT[skill];
  const { warmUpSeconds } = setup.tuning;
  const appraisal = new Appraisal(state, triages);
  let ticksToAct = reactionTicks;

  function place(): LumenCommand | undefined {
    const [kind] = data.crate;
    if (!kind) return undefined;
    const free = setup.town.sockets.map((_, socket) => socket).filter((socket) => !state.fixtureAt(socket));
    const worths = free.map((socket) => ({
      socket,
      worth: appraisal.site(kind, socket) * (triages ? 1 : random.between(0.9, 1.1)),
    }));
    const choice = random.pick(
      worths.sort((a, b) => b.worth - a.worth).slice(0, random.chance(randomShare) ? undefined : sockets),
    );
    return choice && { type: 'place', socket: choice.socket };
  }

  /** Moves a power slot from the fixture where it is least useful to the one where it would be most useful. */
  function power(): LumenCommand | undefined {
    const { fixtures, spareSlots } = data;
    let [to, gain, from, loss] = [-1, -1, -1, Infinity];
    for (const [index, { kind, slots }] of fixtures.entries()) {
      if (isMirror(setup.tuning, kind) || slots.length === MOST_SLOTS) continue;
      const worthWith = (count: number): number =>
        appraisal.worth(index, count, warmUpSeconds, foresightSeconds);
      const more = worthWith(slots.length + 1) - worthWith(slots.length);
      if (more > gain) [to, gain] = [index, more];
    }
    const target = fixtures[to]?.socket;
    if (target === undefined) return undefined;
    if (spareSlots > 0) return { type: 'power', to: target };
    if (gain <= 0) return undefined;

    for (const [index, { slots }] of fixtures.entries()) {
      if (index === to || slots.length === 0) continue;
      const worthWith = (count: number): number => appraisal.worth(index, count, 0, foresightSeconds);
      const less = worthWith(slots.length) - worthWith(slots.length - 1);
      if (less < loss) [from, loss] = [index, less];
    }
    if (gain <= loss * margin) return undefined;
    // Moving a slot takes a player two taps, so it costs a second reaction time.
    ticksToAct += reactionTicks;
    if (!random.chance(randomShare)) return { type: 'power', from: fixtures[from]?.socket, to: target };
    const giver = random.pick(fixtures.filter(({ slots }) => slots.length > 0));
    return { type: 'power', from: giver?.socket, to: random.pick(fixtures)?.socket ?? target };
  }

  return () => {
    if (--ticksToAct > 0) return undefined;
    ticksToAct = reactionTicks;
    return flashIfPressed(state, flashesAt) ?? place() ?? power();
  };
}
