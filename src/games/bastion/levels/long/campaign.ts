import { withOverrides, type Overrides } from '../../../../sim/levels/overrides';
import { translatable } from '../../../../sim/text';
import { CARDS } from '../../content/long/cards';
import { RELICS } from '../../content/long/relics';
import { SITES } from '../../content/long/sites';
import type { School } from '../../rules/long/cardSchema';
import { KEEP_LOOKS, type CardLook, type KeepLook, type RelicLook } from '../../rules/long/looks';
import { FIGHT_KINDS } from '../../rules/long/setup';
import { ACTS, readPack } from './acts';
import type { LongLevel } from './format';

interface Keep {
  readonly schools: readonly [School, School];
  readonly deck: readonly CardLook[];
  readonly relic: RelicLook;
  readonly tuning: Overrides;
  /** How it fights, for the level's `problem`. */
  readonly way: string;
  /** Its level's name at each rank. */
  readonly names: readonly string[];
  /** Its level's revision at each rank. Without this, 1. */
  readonly revisions?: readonly number[];
}

export const KEEPS: Record<KeepLook, Keep> = {
  greywall: {
    schools: ['walls', 'hooks'],
    deck: [
      'stones',
      'stones',
      'stones',
      'stones',
      'brace',
      'bell',
      'palisade',
      'spikeBed',
      'chainHooks',
      'grapple',
    ],
    relic: 'trowel',
    tuning: { keep: { health: 84, bladeDamage: 9 } },
    way: 'Build in the right sectors, and drag enemies over what you built',
    names: [
      translatable('Squire of Greywall'),
      translatable('Knight of Greywall'),
      translatable('Captain of Greywall'),
      translatable('Marshal of Greywall'),
      translatable('Warden of Greywall'),
      translatable('Legend of Greywall'),
    ],
  },
  highwatch: {
    schools: ['volley', 'marks'],
    deck: [
      'stones',
      'stones',
      'stones',
      'brace',
      'brace',
      'bell',
      'volley',
      'archerPost',
      'hawk',
      'longshot',
    ],
    relic: 'jesses',
    tuning: { keep: { health: 50, bladeDamage: 2, bowshot: 5.6, arrowSeconds: 1.35 } },
    way: 'Tell the bows what to kill first, since little stops what reaches the walls',
    names: [
      translatable('Squire of Highwatch'),
      translatable('Knight of Highwatch'),
      translatable('Captain of Highwatch'),
      translatable('Marshal of Highwatch'),
      translatable('Warden of Highwatch'),
      translatable('Legend of Highwatch'),
    ],
  },
  emberhold: {
    schools: ['tar', 'pyre'],
    deck: [
      'stones',
      'stones',
      'brace',
      'bell',
      'tarPot',
      'tarPot',
      'torch',
      'torch',
      'firebomb',
      'firecracker',
    ],
    relic: 'emberHeart',
    tuning: { keep: { health: 120 } },
    way: 'Bring tar and fire to the same crowd',
    names: [
      translatable('Squire of Emberhold'),
      translatable('Knight of Emberhold'),
      translatable('Captain of Emberhold'),
      translatable('Marshal of Emberhold'),
      translatable('Warden of Emberhold'),
      translatable('Legend of Emberhold'),
    ],
  },
};

interface Rank {
  readonly problem: string;
  readonly tuning?: Overrides;
  readonly cards?: readonly CardLook[];
  readonly reinforcements?: LongLevel['reinforcements'];
}

/** Each rank keeps the rules of those below it. */
const RANKS: readonly Rank[] = [
  { problem: 'with the keep made whole after each champion' },
  { problem: 'with wounds that follow you from act to act', tuning: { actRepair: 0.5 } },
  {
    problem: 'while hounds and a catapult come round behind each last wave',
    reinforcements: FIGHT_KINDS.flatMap((joins) =>
      ['7 hound 4 @6', '1 catapult 4 @9'].map((pack) => ({ ...readPack(pack), joins })),
    ),
  },
  {
    problem: 'with a Doubt in the deck, and structures that crumble between fights',
    tuning: { erosion: 0.35 },
    cards: ['doubt'],
  },
  { problem: 'when an enemy shrugs off a second stun', tuning: { status: { stunGuardSeconds: 8 } } },
  {
    problem: 'quickly, since a wave that lingers grows furious',
    tuning: { waves: { rageAfterSeconds: 18 } },
  },
];

/** These start in the decks, and are never on offer. */
const BASIC: readonly string[] = ['stones', 'brace', 'doubt'];

function levelFor(keep: KeepLook, rank: number): LongLevel {
  const { schools, deck, relic, tuning, way, names, revisions } = KEEPS[keep];
  const ranks = RANKS.slice(0, rank + 1);
  const isOffered = (school: School): boolean => school === 'any' || schools.includes(school);
  return {
    format: 1,
    game: 'bastion',
    id: `${keep}-${rank + 1}`,
    revision: revisions?.[rank] ?? 1,
    name: names[rank] as string,
    problem: `${way}, ${RANKS[rank]?.problem}.`,
    mode: 'long',
    keep,
    arenaRadius: 7.5,
    deck: [...deck, ...ranks.flatMap(({ cards = [] }) => cards)],
    relics: [relic],
    cardPool: CARDS.filter(({ id, school }) => isOffered(school) && !BASIC.includes(id)).map(({ id }) => id),
    relicPool: RELICS.map(({ id }) => id),
    sites: SITES.map(({ id }) => id),
    acts: [...ACTS],
    reinforcements: ranks.flatMap(({ reinforcements = [] }) => reinforcements),
    tuning: ranks.reduce((all, rules) => withOverrides(all, rules.tuning ?? {}) as Overrides, tuning),
  };
}

/** By rank, and then by keep. */
export const CAMPAIGN: readonly LongLevel[] = RANKS.flatMap((_, rank) =>
  KEEP_LOOKS.map((keep) => levelFor(keep, rank)),
);
