import type { Bot, BotProfile } from '../../../../sim/bots/bot';
import { TICKS_PER_SECOND, toTicks } from '../../../../sim/state/ticks';
import type { LumenState } from '../../rules/LumenState';
import type { LumenCommand } from '../../rules/model';
import { SAMPLES_PER_PACE } from '../../rules/Roads';
import { isMirror, MOST_SLOTS } from '../../rules/setup';
import { flashIfPressed } from '../flash';

const SOCKETS = [8, 0, 4, 5, 2, 9, 1, 6];
const TICKS_PER_MOVE = toTicks(0.6);
const LOOK_AHEAD_SECONDS = 4;
const AT_THE_DOOR = 0.97;

/**
 * Fills the sockets in one order. Every 0.6 s it moves a slot to whatever lights the next 4 s of road ahead of the
 * leading shadow, and it uses Flash at the door.
 */
export function createSlotRuleBot(state: LumenState, { reactionTicks }: BotProfile): Bot<LumenCommand> {
  const { data, setup, optics } = state;
  const sockets = [...SOCKETS, ...setup.town.sockets.keys()].filter(
    (socket) => socket < setup.town.sockets.length,
  );
  let ticksToAct = TICKS_PER_MOVE;

  function place(): LumenCommand | undefined {
    const socket = sockets.find((candidate) => !state.fixtureAt(candidate));
    return data.crate.length > 0 && socket !== undefined ? { type: 'place', socket } : undefined;
  }

  function power(): LumenCommand | undefined {
    const [leader] = data.shadows.toSorted((a, b) => b.distance - a.distance);
    const { distance = 0, pacesPerTick = 1 / TICKS_PER_SECOND } = leader ?? {};
    const [from, to] = [distance, distance + pacesPerTick * toTicks(LOOK_AHEAD_SECONDS)].map((paces) =>
      Math.floor(paces * SAMPLES_PER_PACE),
    );
    const ranked = data.fixtures
      .filter(({ kind }) => !isMirror(setup.tuning, kind))
      .map((fixture) => ({
        ...fixture,
        ahead: optics
          .own({ ...fixture, lit: MOST_SLOTS })
          .burn.subarray(from, to)
          .reduce((sum, burn) => sum + burn, 0),
      }))
      .sort((a, b) => b.ahead - a.ahead);
    const target = ranked.find(({ slots }) => slots.length < MOST_SLOTS);
    if (target && data.spareSlots > 0) return { type: 'power', to: target.socket };
    const source = ranked.findLast(({ slots }) => slots.length > 0);
    return target && source && target.ahead > source.ahead
      ? { type: 'power', from: source.socket, to: target.socket }
      : undefined;
  }

  return () => {
    const flash = data.tick % reactionTicks === 0 ? flashIfPressed(state, AT_THE_DOOR) : undefined;
    if (--ticksToAct > 0 || flash) return flash;
    ticksToAct = TICKS_PER_MOVE;
    return place() ?? power();
  };
}
