import { msg, t, translateName, type Text } from '../../../../sim/text';
import type { Move } from '../../rules/long/enemySchema';
import type { Arena, EnemyLook, KeepLook, SiteLook } from '../../rules/long/looks';
import type { StopKind } from '../../rules/long/setup';
import type { PROPS } from '../cards/props';

// The names, words and pictures of all but the cards and relics.

export function nameOf(entry: { readonly name?: string }, usual: Text): string {
  return entry.name === undefined ? t(usual) : translateName(entry.name);
}

type Prop = keyof typeof PROPS;

// prettier-ignore
export const ENEMIES: Record<EnemyLook, readonly [name: Text, prop: Prop, line: Text]> = {
  raider: [msg('Raider'), 'raider', msg('They come in packs. Hit them while they are bunched.')],
  hound: [msg('Hound'), 'hound', msg('Fast and frail. Walls and spikes stop them cheaply.')],
  archer: [msg('Archer'), 'archer', msg('It shoots over your buildings from the edge of bowshot.')],
  brute: [msg('Brute'), 'brute', msg('Armour blunts small hits, but not fire. Stun its wind-up.')],
  shield: [msg('Shield-bearer'), 'bearer', msg('It covers those near it from arrows, unless stunned or burning.')],
  sapper: [msg('Sapper'), 'sapper', msg('Its keg wrecks a building. Fire sets it off among its friends.')],
  catapult: [msg('Catapult'), 'catapult', msg('It stays out of bowshot. Strike it, mark it or drag it in.')],
  banner: [msg('Banner'), 'banner', msg('The rest of its sector takes only a third of any damage. Kill it first.')],
  crow: [msg('Crow'), 'crow', msg('It flies over buildings and traps.')],
  hexer: [msg('Hexer'), 'hexer', msg('From out of bowshot, each spell steals energy.')],
  wagon: [msg('Wagon'), 'wagon', msg('Raiders spill out when it breaks. Break it far away.')],
  breaker: [msg('Gorm the Breaker'), 'breaker', msg('He charges. A building in his way leaves him reeling.')],
  mireQueen: [msg('Morwen of the Mire'), 'mireQueen', msg('She curses your deck and heals. Choose which spell to break.')],
  winterKing: [msg('The Winter King'), 'winterKing', msg('His quake fells buildings, and his charge comes next.')],
};

/** Each is given the move's `amount`. */
export const MOVES: Record<Move['type'], Text> = {
  charge: msg('Charge for {amount}'),
  barrage: msg('Barrage for {amount}'),
  quake: msg('Quake: {amount} to each building'),
  summon: msg('Summons {amount}'),
  curse: msg('{amount, plural, one {# curse} other {# curses}}'),
  mend: msg('Heals {amount}%'),
};

export const SECTOR_NAMES: readonly Text[] = [msg('N'), msg('NE'), msg('SE'), msg('S'), msg('SW'), msg('NW')];

export const ARENA_NAMES: Record<Arena, Text> = {
  ashes: msg('The Ashen Fields'),
  mire: msg('The Drowned Mire'),
  pass: msg('The White Pass'),
};

// prettier-ignore
export const STOPS: Record<StopKind, readonly [name: Text, prop: Prop, line: Text]> = {
  fight: [msg('Fight'), 'sword', msg('Win gold and a card.')],
  elite: [msg('Elite'), 'axe', msg('A harder fight. Win a relic too.')],
  champion: [msg('Champion'), 'crown', msg('Stun each wind-up, or break it with damage.')],
  forge: [msg('Forge'), 'anvil', msg('Upgrade a card, or remove one.')],
  trader: [msg('Trader'), 'coins', msg('Buy cards and relics, or pay to remove a card.')],
  rest: [msg('Rest'), 'tent', msg('Repair the keep, or make it stronger.')],
  event: [msg('Event'), 'book', msg('Something on the road asks for a choice.')],
};

// prettier-ignore
export const SITES: Record<SiteLook, readonly [name: Text, story: Text]> = {
  forge: [msg('The forge'), msg('The coals will last for one piece of work.')],
  rest: [msg('A quiet night'), msg('No horn sounds. There is time for one task before dawn.')],
  deserters: [msg('Deserters'), msg('They know the enemy’s tricks. They want gold, or a fight to prove you worth joining.')],
  barrow: [msg('The barrow'), msg('Something gleams deep inside. The garrison would rather keep to the coins at the door.')],
  armourer: [msg('The old armourer'), msg('She will work for pay, or for iron torn from your own gate.')],
  refugees: [msg('Refugees'), msg('Fed, they would build for you. Charged a toll, they would remember it.')],
  scriptorium: [msg('The scriptorium'), msg('The monks can copy any page of your orders, or burn one.')],
  spring: [msg('The warm spring'), msg('Its clay mends stone, and its keeper helps people forget.')],
  wreck: [msg('The wrecked caravan'), msg('The strongbox is trapped. The last guard would sell what he saved.')],
};

// prettier-ignore
export const KEEPS: Record<KeepLook, readonly [name: Text, scene: string, way: Text]> = {
  greywall: [msg('Greywall'), 'dawn 48 9, keep 30 33 1.05, wall 12 37 0.8, wall 48 37 0.8, spikes 30 40 0.8', msg('Build walls and traps, and drag enemies over them.')],
  highwatch: [msg('Highwatch'), 'night 14 8, post 46 33 0.8, keep 26 38 1.2, hawk 46 14 0.45, arrow 32 12 0.6 100', msg('Mark what matters, and fill the sky with arrows.')],
  emberhold: [msg('Emberhold'), 'fire 30 18, flame 12 34 0.8, flame 49 35 0.9, keep 30 37 1.15, pool 30 40 0.9', msg('Tar the crowd, and then bring the fire.')],
};

// prettier-ignore
export const RANKS: readonly (readonly [name: Text, rule: Text])[] = [
  [msg('Squire'), msg('The keep is repaired in full after each champion.')],
  [msg('Knight'), msg('A champion’s fall repairs only half of the damage.')],
  [msg('Captain'), msg('Hounds and a catapult come round behind each last wave.')],
  [msg('Marshal'), msg('You start with a Doubt, and structures crumble after each fight.')],
  [msg('Warden'), msg('After a stun, an enemy cannot be stunned for 8 s.')],
  [msg('Legend'), msg('Enemies grow furious 18 s after the last arrives, not 30.')],
];
