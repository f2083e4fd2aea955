import type { Act, Fight, Pack } from '../../rules/long/setup';

/** A pack is written as its count, its kind, its sector and its time: `5 raider 0 @3`. Commas part a wave's packs. */
export function readPack(text: string): Pack {
  const [count, kind = '', sector, at = '@0'] = text.trim().split(' ');
  return { kind, count: Number(count), sector: Number(sector), at: Number(at.slice(1)) };
}

const fight = (...waves: string[]): Fight => waves.map((wave) => wave.split(',').map(readPack));

const ROWS: Act['rows'] = [
  ['fight', 'fight', 'fight'],
  ['fight', 'fight', 'event'],
  ['forge', 'event', 'fight'],
  ['fight', 'elite', 'fight'],
  ['trader', 'rest', 'event'],
  ['elite', 'fight', 'fight'],
  ['rest', 'forge', 'trader'],
];

// Each fight asks one question, which the comment above it gives.
const ASHES: Act = {
  arena: 'ashes',
  ground: ['firm', 'firm', 'firm', 'firm', 'firm', 'firm'],
  toughness: 1,
  rows: ROWS,
  fights: [
    // Can you hit a pack while it is bunched?
    fight(
      '8 raider 0, 8 raider 0 @8',
      '10 raider 2, 8 raider 0 @5, 6 raider 2 @11',
      '10 raider 0, 10 raider 2 @5, 1 brute 0 @7',
    ),
    // Hounds arrive before the raiders that set out ahead of them.
    fight(
      '6 raider 0, 8 hound 3 @6',
      '8 raider 0, 8 hound 3 @4, 8 hound 0 @11',
      '10 raider 3, 10 hound 0 @3, 10 hound 3 @11',
    ),
    // Archers stop beyond the blades.
    fight(
      '8 raider 0, 2 archer 0 @5',
      '3 archer 1, 8 raider 0 @3, 6 raider 1 @10',
      '10 raider 1, 3 archer 0 @2, 3 archer 1 @9',
    ),
    // Keep a stun for the brute's wind-up.
    fight(
      '1 brute 0, 8 raider 0 @6',
      '1 brute 0, 1 brute 4 @4, 8 raider 4 @10',
      '10 raider 0, 2 brute 4 @2, 8 hound 0 @12',
    ),
    // Shields waste the ballista's arrows.
    fight(
      '1 shield 0, 8 raider 0 @1, 5 raider 1 @9',
      '2 shield 0, 3 archer 0 @1, 8 raider 1 @8',
      '2 shield 1, 10 raider 1 @1, 1 shield 0 @9, 3 archer 0 @9',
    ),
    // The catapult is out of bowshot, and raiders draw the eye the other way.
    fight(
      '8 raider 0, 1 catapult 3 @3',
      '10 raider 0, 1 catapult 2 @2, 8 hound 0 @11',
      '10 raider 0, 1 catapult 3 @2, 10 raider 5 @7, 2 archer 3 @10',
    ),
  ],
  elites: [
    // Sappers open the way for brutes.
    fight(
      '2 sapper 0, 8 raider 0 @2, 1 brute 0 @8',
      '2 brute 0, 2 sapper 0 @5, 10 raider 1 @8',
      '2 brute 1, 10 raider 0 @3, 3 sapper 1 @8, 8 hound 0 @13',
    ),
    // The banner must go first.
    fight(
      '11 raider 0, 1 banner 0 @1, 6 hound 2 @10',
      '1 brute 0, 8 raider 0 @2, 1 banner 0 @2, 3 archer 2 @8',
      '11 raider 2, 1 banner 2 @1, 1 catapult 0 @4, 10 raider 0 @10',
    ),
  ],
  champion: fight(
    '10 raider 0, 8 hound 3 @5, 1 brute 0 @7',
    '1 breaker 0, 8 raider 3 @8, 3 archer 5 @20, 8 raider 2 @32',
  ),
};

const MIRE: Act = {
  arena: 'mire',
  ground: ['firm', 'bog', 'firm', 'firm', 'bog', 'firm'],
  toughness: 2.4,
  rows: ROWS,
  fights: [
    // Crows pass over every wall and trap.
    fight(
      '10 crow 0, 8 raider 3 @4',
      '10 raider 0, 10 crow 3 @4, 8 crow 0 @11, 1 banner 0 @1',
      '2 shield 3, 8 raider 3 @1, 11 crow 0 @5, 8 crow 2 @12',
    ),
    // A hexer takes the energy that would have killed it.
    fight(
      '10 raider 0, 1 hexer 3 @2, 6 hound 0 @10',
      '1 brute 0, 1 hexer 2 @2, 10 raider 0 @7',
      '11 raider 0, 1 hexer 3 @1, 1 hexer 4 @7, 10 hound 0 @12',
    ),
    // Fire turns sappers on their friends.
    fight(
      '10 raider 0, 2 sapper 0 @2, 6 raider 1 @10',
      '2 shield 1, 3 sapper 1 @3, 10 raider 0 @8',
      '1 brute 0, 1 banner 0 @2, 11 raider 0 @3, 2 sapper 0 @4, 3 sapper 1 @12',
    ),
    // Break the wagon far from the walls, with a card in hand for what falls out.
    fight(
      '1 wagon 0, 3 archer 0 @6',
      '1 wagon 0, 8 hound 3 @5, 8 raider 3 @11',
      '1 wagon 0, 1 banner 0 @1, 1 wagon 3 @5, 8 crow 0 @12',
    ),
    // Two banners, and only enough energy for one at a time.
    fight(
      '10 raider 0, 1 banner 0 @1, 3 archer 2 @9',
      '4 archer 2, 1 banner 2, 10 raider 0 @7',
      '11 raider 0, 1 banner 0 @1, 1 brute 2 @6, 5 raider 2 @8, 1 banner 2 @8',
    ),
    // Shooters on three sides, and nothing at the walls to tempt you.
    fight(
      '3 archer 0, 3 archer 2 @5, 1 shield 2 @4',
      '1 catapult 4, 4 archer 0 @4, 8 crow 2 @11',
      '2 shield 0, 4 archer 0 @1, 1 catapult 2 @5, 1 hexer 4 @9',
    ),
  ],
  elites: [
    // Hexers behind a wall of shields.
    fight(
      '2 shield 0, 1 hexer 0 @2, 10 raider 1 @6, 6 crow 3 @11',
      '2 brute 0, 2 hexer 1 @3, 10 hound 0 @11',
      '3 shield 1, 10 raider 1 @2, 2 hexer 0 @4, 1 brute 0 @10',
    ),
    // A siege train.
    fight(
      '1 wagon 0, 1 catapult 0 @4, 6 hound 3 @10',
      '1 wagon 0, 1 banner 0 @1, 1 catapult 3 @5, 2 sapper 0 @12',
      '2 wagon 3, 2 catapult 0 @5, 10 crow 3 @13',
    ),
  ],
  champion: fight(
    '11 crow 0, 10 raider 3 @4, 1 hexer 0 @7',
    '1 mireQueen 0, 8 raider 4 @8, 1 banner 4 @8, 2 sapper 2 @20, 8 raider 1 @30, 1 shield 1 @30, 6 hound 5 @42',
  ),
};

const PASS: Act = {
  arena: 'pass',
  ground: ['ice', 'firm', 'firm', 'ice', 'firm', 'firm'],
  toughness: 4.35,
  rows: ROWS,
  fights: [
    // Packs from every side in turn. No one wall helps.
    fight(
      '6 hound 0, 6 hound 1 @3, 6 hound 2 @6, 6 raider 3 @9',
      '6 raider 3, 6 hound 4 @4, 6 raider 5 @8, 6 hound 0 @12',
      '8 raider 0, 8 raider 2 @3, 1 banner 2 @3, 8 hound 4 @7, 8 crow 1 @12',
    ),
    // One deep column, for whatever hits a whole sector.
    fight(
      '2 shield 0, 10 raider 0 @1, 3 archer 0 @7',
      '1 brute 0, 11 raider 0 @2, 1 banner 0 @3, 6 hound 0 @12',
      '2 brute 0, 2 shield 0 @2, 11 raider 0 @4, 1 banner 0 @5',
    ),
    // Wind-ups that overlap. Which one do you break?
    fight(
      '2 brute 0, 1 catapult 3 @5',
      '1 brute 0, 1 brute 2 @1, 1 hexer 4 @4, 6 hound 0 @12',
      '2 brute 0, 1 catapult 2 @3, 2 sapper 4 @8, 6 raider 0 @12',
    ),
    // Sappers clear your buildings just before the charge.
    fight(
      '2 sapper 0, 2 sapper 3 @3, 10 raider 0 @8',
      '3 sapper 3, 1 wagon 3 @3, 10 hound 0 @11',
      '2 sapper 0, 2 sapper 3 @2, 1 wagon 0 @5, 11 raider 3 @10, 1 banner 3 @10',
    ),
    // Crows keep the ballista busy while the catapults set up.
    fight(
      '11 crow 0, 1 catapult 3 @2, 6 crow 1 @10',
      '10 crow 1, 2 catapult 4 @3, 8 raider 1 @11',
      '11 crow 0, 1 catapult 3 @1, 1 banner 3 @1, 1 catapult 4 @7, 10 crow 2 @12',
    ),
    // A pincer, with shields on one side and speed on the other.
    fight(
      '2 shield 0, 4 archer 0 @1, 10 hound 3 @7',
      '1 wagon 0, 2 shield 0 @1, 11 hound 3 @7, 1 hexer 3 @9',
      '3 shield 0, 4 archer 0 @2, 1 banner 0 @2, 10 hound 3 @6, 2 sapper 3 @10, 8 hound 3 @14',
    ),
  ],
  elites: [
    // The King's guard: armour under a banner.
    fight(
      '2 brute 0, 1 banner 0 @1, 8 hound 2 @10',
      '2 brute 2, 2 shield 2 @1, 1 banner 2 @2, 4 archer 0 @9',
      '2 brute 0, 1 banner 0 @1, 2 brute 2 @7, 1 hexer 4 @9, 8 hound 0 @15',
    ),
    // A ring of engines.
    fight(
      '1 catapult 0, 1 catapult 2 @3, 10 raider 4 @6',
      '1 wagon 4, 1 catapult 0 @3, 1 hexer 2 @6, 8 crow 4 @12',
      '1 catapult 0, 1 catapult 2 @3, 1 catapult 4 @6, 11 raider 1 @8, 3 sapper 3 @14',
    ),
  ],
  champion: fight(
    '2 shield 0, 10 raider 0 @1, 1 catapult 3 @5, 8 hound 3 @11',
    '1 winterKing 0, 8 raider 3 @8, 1 banner 3 @8, 1 catapult 4 @19, 10 hound 1 @30, 1 brute 5 @40, 6 crow 2 @50',
  ),
};

export const ACTS: readonly Act[] = [ASHES, MIRE, PASS];
