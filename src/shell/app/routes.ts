import { QUALITIES, type Quality } from '../../render/quality/quality';
import { MAX_SEED } from '../../sim/state/Random';
import { msg, type Text } from '../../sim/text';
import { LANGUAGES, matchLanguage, type Language } from '../page/languages';

/** `#/` has neither part, `#/pathguard` names a game, and `#/pathguard/challenge` a place within it. */
export interface Address {
  readonly game?: string;
  readonly place?: string;
}

/** Where a game's id would stand, this means that a run's code follows. */
export const REPLAY = 'replay';
/** So do these, for the Workshop's page, its editor, and a player's level. */
export const WORKSHOP_ROUTES = ['workshop', 'editor', 'level'];
/** And these, for the pages beside the launcher. */
export const HOME_ROUTES = ['daily', 'achievements'];

/** A trailing or encoded slash, capitals or stray spaces, as a typed or pasted link may have, make no difference. */
export function parseAddress(hash: string): Address {
  const [game, ...rest] = hash
    .replace(/^#|%20|\s/g, '')
    .replace(/%2f/gi, '/')
    .split('/')
    .filter(Boolean);
  return { game: game?.toLowerCase(), place: rest.join('/').toLowerCase() || undefined };
}

export function formatAddress({ game, place }: Address): string {
  return `#/${[game, place].filter(Boolean).join('/')}`;
}

/** What follows the game's id in the address of a page or level. `front` is the one at the bare address. */
export function placeOf(name: string | undefined, front: string | undefined): string | undefined {
  return name === front ? undefined : name;
}

export interface Options {
  readonly seed: number | undefined;
  readonly quality: Quality | undefined;
  readonly debug: boolean;
  /** Ticks run only through the console's `advance`. */
  readonly manualClock: boolean;
  readonly pseudoLocale: boolean;
  readonly language: Language | undefined;
  /** A sentence for each option that was ignored, saying why. */
  readonly problems: readonly Text[];
}

export function parseOptions(search: string): Options {
  const query = new URLSearchParams(search);
  const problems: Text[] = [];

  function read<Value>(
    name: string,
    problem: Text,
    parse: (text: string) => Value | undefined,
  ): Value | undefined {
    const text = query.get(name)?.trim();
    const value = text === undefined ? undefined : parse(text.toLowerCase());
    if (text !== undefined && value === undefined) {
      problems.push({
        ...problem,
        values: { text: text.slice(0, 40), most: MAX_SEED, languages: LANGUAGES.join(', ') },
      });
    }
    return value;
  }

  const debug = query.has('debug');
  const seed = read(
    'seed',
    msg('The link’s seed, “{text}”, was ignored: it must be a whole number from 0 to {most}.'),
    (text) => (/^\d+$/.test(text) && Number(text) <= MAX_SEED ? Number(text) : undefined),
  );
  const quality = read(
    'quality',
    msg('The link’s quality, “{text}”, was ignored: it must be low, medium or high.'),
    (text) => QUALITIES.find((name) => name === text),
  );
  const manual = read(
    'clock',
    msg('The link’s clock, “{text}”, was ignored: it must be “manual”, together with debug.'),
    (text) => (debug && text === 'manual') || undefined,
  );
  const language = read(
    'lang',
    msg('The link’s language, “{text}”, was ignored: it must be one of {languages}.'),
    (text) => (debug && text === 'pseudo' ? 'en' : matchLanguage(text)),
  );
  return {
    language,
    seed,
    quality,
    debug,
    manualClock: manual ?? false,
    pseudoLocale: debug && query.get('lang') === 'pseudo',
    problems,
  };
}

/** The UTC date as the number YYYYMMDD, so that everyone gets the same daily board. */
export function dailySeed(now: Date): number {
  return now.getUTCFullYear() * 10_000 + (now.getUTCMonth() + 1) * 100 + now.getUTCDate();
}

/** The day that a seed is the daily seed of, if it could be one. */
export function dateOfSeed(seed: number): Date | undefined {
  const date = new Date(Date.UTC(Math.floor(seed / 10_000), (Math.floor(seed / 100) % 100) - 1, seed % 100));
  return seed >= 2e7 && seed < 3e7 && dailySeed(date) === seed ? date : undefined;
}
