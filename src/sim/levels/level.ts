import * as v from 'valibot';
import { hashData } from '../state/hash';
import type { Text } from '../text';
import { describeProblem, type Problem } from './Problem';
import { idSchema, nameSchema, parseOrExplain, seedSchema, wholeIn } from './schemas';

export const LEVEL_FORMAT = 1;

/** `extra` is for endless modes and second ways to play. */
export const PACKS = ['original', 'campaign', 'extra'] as const;
export type Pack = (typeof PACKS)[number];

const revision = wholeIn(1, 1_000_000);

/** The author's winning run, without its setup. A reader believes it only after replaying it. */
const clearSchema = v.strictObject({
  seed: seedSchema,
  rulesVersion: revision,
  commands: v.array(v.unknown()),
  /** The run's last checkpoint. */
  summary: v.record(v.string(), v.unknown()),
});
export type Clear = v.InferOutput<typeof clearSchema>;

/** What every level document has. A game adds its own fields. */
export const LEVEL_FIELDS = {
  /** For a text editor. */
  $schema: v.optional(v.string()),
  format: v.literal(LEVEL_FORMAT),
  game: v.string(),
  id: idSchema,
  /** Raise it for any change that affects play. The level's stars are kept, and its records start afresh. */
  revision,
  name: nameSchema,
  author: v.optional(nameSchema),
  clear: v.optional(clearSchema),
  /** One sentence on what the level asks of the player. */
  problem: v.optional(v.pipe(v.string(), v.maxLength(200))),
  /** The figures that differ from the game's standard tuning and content, and any kinds of the level's own. */
  tuning: v.optional(v.record(v.string(), v.unknown()), {}),
};
export type LevelDocument = v.InferOutput<v.ObjectSchema<typeof LEVEL_FIELDS, undefined>>;

/** The level that a setup was made from. Only a level that is not shipped has its name here. */
export const originSchema = v.object({ id: idSchema, revision, name: v.optional(nameSchema) });
export type Origin = v.InferOutput<typeof originSchema>;

/** The id that a player's level is filed under. `hash` is of what affects play. */
export function customLevelId(hash: string): string {
  return `custom-${hash}`;
}

export function dailyLevelId(day: string): string {
  return `daily-${day}`;
}

/** Undefined for a level that is not of the daily set. The day may be no real date. */
export function dayOfLevel(id: string): string | undefined {
  return /^daily-(.*)/.exec(id)?.[1];
}

/** For a level that is not shipped: a player's, or one of the daily set. */
export function isCustomLevelId(id: string): boolean {
  return /^(custom-[\da-f]{16}|daily-\d{4}-\d\d-\d\d)$/.test(id);
}

export interface BaseSetup {
  readonly seed: number;
  readonly origin: Origin;
  readonly tuning: object;
}

/** How a game's levels are written, checked and turned into setups. */
export interface LevelFormat<
  Setup extends BaseSetup = BaseSetup,
  Document extends LevelDocument = LevelDocument,
> {
  readonly levelSchema: v.GenericSchema<unknown, Document>;
  /** It also migrates: a field that a released setup lacks gets the value that gives the old behaviour. */
  readonly setupSchema: v.GenericSchema<unknown, Setup>;
  /** The setup's own fields, with standard content looked up and the overrides applied. They are not yet checked. */
  resolve(level: Document, seed: number): object;
  /** What would break the rules or pass a limit. No run is played on such a setup. */
  setupProblems(setup: Setup): Problem[];
  /** What else makes a level unfit to play. A run on it can still be replayed. */
  levelProblems(setup: Setup, level: Document): Problem[];
}

/** A game may call it a mode, a track or a night on screen. */
export interface Level<Setup extends BaseSetup = BaseSetup> {
  readonly id: string;
  /** Undefined for a level from a file. */
  readonly pack: Pack | undefined;
  readonly document: LevelDocument;
  /** How a daily level differs from the usual rules. */
  readonly twists?: readonly Text[];
  createSetup(seed: number): Setup;
}

/** Whether this release would make exactly this setup of the level. A run file can claim any level's id. */
export function isSetupOf(level: Level | undefined, setup: BaseSetup): boolean {
  return level !== undefined && hashData(level.createSetup(setup.seed)) === hashData(setup);
}

export function createSetup<Setup extends BaseSetup, Document extends LevelDocument>(
  format: LevelFormat<Setup, Document>,
  level: Document,
  seed: number,
  origin: Origin = { id: level.id, revision: level.revision },
): Setup {
  return parseOrExplain(format.setupSchema, { origin, seed, ...format.resolve(level, seed) }, 'setup');
}

export function packOf<Setup extends BaseSetup, Document extends LevelDocument>(
  format: LevelFormat<Setup, Document>,
  pack: Pack,
  documents: readonly Document[],
): Level<Setup>[] {
  return documents.map((document) => ({
    id: document.id,
    pack,
    document,
    createSetup: (seed) => createSetup(format, document, seed),
  }));
}

/** For a setup from outside. Throws with the first thing that is wrong with it. */
export function readSetup<Setup extends BaseSetup>(
  format: LevelFormat<Setup>,
  json: unknown,
  where: string,
): Setup {
  const setup = parseOrExplain(format.setupSchema, json, where);
  const [problem] = format.setupProblems(setup);
  if (problem) throw new RangeError(`${where}.${describeProblem(problem)}`);
  return setup;
}
