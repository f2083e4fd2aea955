import type { Bot, BotProfile, Skill } from '../../../../sim/bots/bot';
import { MazeState } from '../../rules/maze/MazeState';
import type { MazeCommand } from '../../rules/maze/model';
import { bridgesOpen, type MazeSetup, type Wave } from '../../rules/maze/setup';
import { Appraiser } from './Appraiser';
import { Layouts, type Layout } from './Layouts';
import { threatsIn, type Threat } from './threats';
import { betweenWaves, type Turn } from './turns';

interface Judgement {
  /** How many changes to its layout it weighs before each wave. */
  readonly ideas: number;
  /** How many first layouts it works out, to keep the best. The first shapes all that follow. */
  readonly openings: number;
  /** How many waves beyond the next it builds for. */
  readonly foresight: number;
  /** How many times it may think the wave through, and plan again for what got past. */
  readonly rehearsals: number;
}

interface Rated {
  readonly layout: Layout;
  readonly danger: number;
}

const JUDGEMENT: Record<Skill, Judgement> = {
  novice: { ideas: 40, openings: 1, foresight: 0, rehearsals: 0 },
  casual: { ideas: 130, openings: 2, foresight: 1, rehearsals: 0 },
  skilled: { ideas: 400, openings: 2, foresight: 2, rehearsals: 0 },
  expert: { ideas: 1200, openings: 4, foresight: 5, rehearsals: 4 },
};

/** As many as it weighs in one reaction time, so that planning never holds up a frame for long. */
const IDEAS_AT_ONCE = 400;
/** At first it accepts a layout that is this much more dangerous, to get out of a rut. That falls to nothing. */
const TOLERANCE = 0.04;
/** Wasting a tenth of all that it owns by selling counts as this much more danger. */
const WASTE_COST = 0.2;
const CAUTION_STEP = 1.3;
/** In Endless it takes the harder offer if its danger is under this, or under the easier one's. */
const SAFE_DANGER = 0.3;

/**
 * Improves its layout by threshold accepting, which is simulated annealing without the chance. `believed` is the
 * setup as the bot understands it, which a baseline may get wrong.
 */
export function createPlanner(
  state: MazeState,
  profile: BotProfile,
  believed: MazeSetup = state.setup,
): Bot<MazeCommand> {
  const { data, island } = state;
  const { random, randomShare } = profile;
  const { ideas, openings, foresight, rehearsals } = JUDGEMENT[profile.skill];
  const layouts = new Layouts(state);
  const appraiser = new Appraiser(island, believed.tuning);
  const imagined = new MazeState(believed);
  const worth = (): number =>
    [...data.towers, ...data.machines].reduce((sum, { paid }) => sum + paid, data.coins);

  function threatsWith(next: Wave): Threat[] {
    const threats = threatsIn(
      believed,
      [next, ...believed.waves.slice(data.wave, data.wave + foresight)],
      data.wave,
      worth(),
    );
    const open = bridgesOpen(state.setup, data.wave);
    return threats.map((threat) => (open ? { ...threat, bridgesOpen: true } : threat));
  }

  function* improve(start: Layout, threats: readonly Threat[]): Generator<undefined, Rated> {
    const open = bridgesOpen(state.setup, data.wave);
    const thrift = data.wave === believed.waves.length ? 0 : (10 * WASTE_COST) / Math.max(1, worth());
    const rate = (layout: Layout, toBeat: number): number => {
      const factor = 1 + thrift * layouts.price(layout).wasted;
      return factor * appraiser.danger(layout, threats, open, toBeat / factor);
    };
    let [layout, danger, path] = [start, rate(start, Infinity), appraiser.path];
    let [best, least] = [layout, danger];
    for (let tried = 1; tried <= ideas; tried++) {
      if (tried % IDEAS_AT_ONCE === 0) yield undefined;
      let varied = layouts.vary(layout, path, random);
      while (varied === layout ? random.chance(0.9) : random.chance(0.15))
        varied = layouts.vary(varied, path, random);
      const paid = layouts.trim(varied, layout, random);
      const toBeat = danger * (1 + TOLERANCE * (1 - tried / ideas));
      const rating = paid ? rate(paid, toBeat) : Infinity;
      if (!paid || rating >= toBeat) continue;
      [layout, danger, path] = [paid, rating, appraiser.path];
      if (danger < least) [best, least] = [layout, danger];
    }
    return { layout: best, danger: least };
  }

  /** Returns the lives that it would lose, and grows wary of each kind that got past. */
  function rehearse(layout: Layout): number {
    imagined.restore({ ...data, leaks: [], lives: 1000 } as typeof data);
    for (const command of [...layouts.commandsFor(layout), { type: 'startWave' } as const])
      imagined.apply(command);
    while (imagined.data.waveActive && imagined.data.outcome === 'playing') imagined.step();
    const { packs } = state.wave;
    for (const { kind } of imagined.data.leaks) {
      // What was not in the wave was left by something that was.
      const blamed = packs.some((pack) => pack.kind === kind) ? [kind] : packs.map((pack) => pack.kind);
      for (const kind of new Set(blamed))
        appraiser.caution.set(kind, (appraiser.caution.get(kind) ?? 1) * CAUTION_STEP);
    }
    return 1000 - imagined.data.lives;
  }

  function* plan(): Generator<undefined, Layout> {
    const threats = threatsWith(state.wave);
    const drafts: Rated[] = [];
    while (drafts.length < (data.towers.length === 0 ? openings : 1))
      drafts.push(yield* improve(layouts.current(), threats));
    let { layout } = drafts.reduce((best, draft) => (draft.danger < best.danger ? draft : best));
    let [best, fewest] = [layout, Infinity];
    for (let round = 1; round <= rehearsals; round++) {
      const lost = rehearse(layout);
      if (lost < fewest) [best, fewest] = [layout, lost];
      if (lost === 0 || round === rehearsals) break;
      ({ layout } = yield* improve(layout, threats));
    }
    for (const [kind, caution] of appraiser.caution) appraiser.caution.set(kind, Math.sqrt(caution));
    return best;
  }

  /** A slip of the hand puts a tower on a cell next to the one that it meant. */
  function slip(command: MazeCommand): MazeCommand {
    if (command.type !== 'build' || !random.chance(randomShare)) return command;
    return { ...command, x: command.x + random.integer(-1, 1), y: command.y + random.integer(-1, 1) };
  }

  function* turn(): Turn {
    const open = bridgesOpen(state.setup, data.wave);
    const [easier = 0, harder = Infinity] = (state.offers.length > 1 ? state.offers : []).map((wave) =>
      appraiser.danger(layouts.current(), threatsWith(wave), open, Infinity),
    );
    if (harder < Math.max(easier, SAFE_DANGER)) yield { type: 'choose', offer: 1 };
    for (const command of layouts.commandsFor(yield* plan())) {
      const [first] = [slip(command), command].filter((choice) => !state.check(choice));
      yield first;
    }
  }

  return betweenWaves(state, profile, turn);
}
