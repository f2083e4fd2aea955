import type { StandardEntry } from '../../../../sim/levels/content';
import type { Card } from '../../rules/long/cardSchema';
import { all, area, boost, building, keep, on, one, school, sector, trap } from './writing';

const EXHAUST: Partial<Card> = { keywords: ['exhaust'] };
const RETAIN: Partial<Card> = { keywords: ['retain'] };

// Each row is an id, a rarity, a cost, an action, its upgrade, and anything else that the card has.
// prettier-ignore
export const CARDS: readonly StandardEntry<Card>[] = [
  ...school('any', [
    ['stones', 'common', 1, area(1, { damage: 11 }), { amounts: [17] }],
    ['brace', 'common', 1, keep({ barrier: 7 }), { amounts: [12] }],
    ['bell', 'common', 2, area(1.4, { stun: 3 }), { cost: 1 }, RETAIN],
    ['palisade', 'common', 1, keep({}), { health: 70 }, building(40)],
    ['boulder', 'common', 2, sector({ damage: 32, stun: 1, push: 1.5 }), { amounts: [46] }],
    ['grapple', 'common', 1, one({ damage: 22, stun: 1, pull: 4 }), { amounts: [36] }],
    ['spikeBed', 'common', 2, one({ damage: 4 }), { amounts: [6] }, trap(90)],
    ['tarPot', 'common', 1, area(1.9, { tar: 12, draw: 1 }), { cost: 0 }],
    ['torch', 'common', 1, area(1.1, { burn: 6 }), { amounts: [9] }],
    ['scouts', 'common', 0, keep({ draw: 1, energy: 3 }), { amounts: [1, 5] }, { keywords: ['retain', 'exhaust'] }],
    ['fieldRepairs', 'rare', 2, keep({ repair: 4 }), { amounts: [6] }, EXHAUST],
    ['warHorn', 'rare', 1, all({ stun: 2.5, push: 2 }), { amounts: [4.5] }, { keywords: ['retain', 'exhaust'] }],
    ['granary', 'rare', 2, keep({ energy: 1 }), { seconds: 9 }, building(25, { seconds: 12 })],
    ['thunderbolt', 'rare', 3, one({ damage: 75, stun: 2 }), { amounts: [110] }],
    ['belfry', 'epic', 2, area(1.6, { stun: 1.5 }), { seconds: 8 }, building(40, { seconds: 10, range: 4.5, furthest: true })],
    ['counterblow', 'rare', 1, keep({ barrier: 4, draw: 1 }), { keywords: ['opening'], amounts: [6] }, on('interrupted')],
    ['doubt', 'common', 1, keep({}), undefined, EXHAUST],
  ]),
  ...school('walls', [
    ['spikedWall', 'common', 2, one({ damage: 12 }), { amounts: [18] }, building(90)],
    ['mortar', 'common', 1, keep({ mend: 25, barrier: 8, draw: 1 }), { amounts: [40, 12] }],
    ['gateRam', 'rare', 2, { target: 'sector', effects: [{ type: 'barrier', amount: 8 }, { type: 'damage', amount: 1.5, per: 'barrier' }] }, { amounts: [14] }],
    ['topple', 'rare', 1, sector({ topple: 70, stun: 2 }), { amounts: [105] }, RETAIN],
    ['buttress', 'common', 1, { target: 'keep', effects: [{ type: 'barrier', amount: 5, per: 'structure' }] }, { amounts: [7] }],
    ['trebuchet', 'epic', 4, area(1, { damage: 14 }), { amounts: [20] }, building(40, { seconds: 6, range: 12, furthest: true })],
    ['masterMason', 'rare', 1, boost({ masonry: 0.5, drawRate: 0.25 }), { amounts: [1, 0.4] }, { keywords: ['opening'] }],
  ]),
  ...school('hooks', [
    ['chainHooks', 'common', 1, sector({ damage: 16, pull: 3, draw: 1 }), { amounts: [26] }],
    ['winch', 'rare', 2, one({ damage: 6, pull: 3 }), { seconds: 3.2 }, building(45, { seconds: 5, range: 5, furthest: true })],
    ['shove', 'common', 1, area(1.6, { damage: 24, push: 2.5, draw: 1 }), { amounts: [36] }],
    ['whirl', 'common', 1, all({ damage: 32, push: 2 }, 'near'), { amounts: [48] }],
    ['barbs', 'rare', 1, one({ damage: 8 }), { amounts: [13] }, on('dragged')],
    ['whetstone', 'common', 1, boost({ bladeDamage: 10 }), { amounts: [17] }],
    ['pitfall', 'rare', 2, one({ damage: 38, stun: 2 }), { health: 7 }, trap(4, { sprungBy: 'heavy' })],
  ]),
  ...school('volley', [
    ['archerPost', 'common', 2, one({ arrows: 1 }), { seconds: 2 }, building(25, { seconds: 2.8, range: 4.5 })],
    ['volley', 'common', 1, area(1.2, { arrows: 3 }), { amounts: [4] }],
    ['quickDraw', 'common', 2, boost({ arrowRate: 0.5 }), { amounts: [0.85] }],
    ['bodkins', 'rare', 2, boost({ arrowDamage: 2 }), { amounts: [4] }],
    ['fireArrows', 'rare', 2, one({ burn: 2 }), { amounts: [3] }, on('arrowHit', { every: 3 })],
    ['arrowStorm', 'epic', 1, all({ arrows: 4 }), { amounts: [6] }, { keywords: ['retain', 'exhaust'] }],
    ['coveringFire', 'rare', 2, one({ arrows: 1 }), { amounts: [2] }, on('played')],
  ]),
  ...school('marks', [
    ['hawk', 'common', 0, one({ mark: 8, draw: 1 }), { amounts: [18] }],
    ['longshot', 'common', 2, one({ damage: 125 }), { amounts: [170] }, RETAIN],
    ['flare', 'common', 1, area(1.8, { mark: 7, burn: 3, draw: 1 }), { amounts: [7, 5] }],
    ['heartseeker', 'rare', 1, all({ damage: 44 }, 'marked'), { amounts: [62] }, RETAIN],
    ['bounty', 'rare', 1, keep({ energy: 1 }), { keywords: ['opening'], cost: 0 }, on('killed', { subject: 'marked' })],
    ['watchtower', 'rare', 2, area(1.2, { mark: 4 }), { seconds: 5 }, building(35, { seconds: 7, range: 12, furthest: true })],
    ['pinningShot', 'common', 1, sector({ stun: 1, arrows: 1 }), { amounts: [2, 2] }],
  ]),
  ...school('tar', [
    ['tarPit', 'common', 1, one({ tar: 5 }), { health: 140 }, trap(80)],
    ['brazier', 'common', 2, area(1, { burn: 2 }), { seconds: 3 }, building(35, { seconds: 4.2, range: 3.5 })],
    ['dragon', 'rare', 2, sector({ burn: 10, push: 1 }), { amounts: [15] }],
    ['wildfire', 'rare', 1, area(1.3, { burn: 3 }), { amounts: [5] }, on('killed', { subject: 'burning' })],
    ['bellows', 'common', 1, area(1.4, { burn: 2, detonate: 2 }), { amounts: [2, 3] }],
    ['blackRain', 'rare', 0, all({ tar: 15 }), { keywords: ['retain', 'exhaust'], amounts: [30] }, EXHAUST],
  ]),
  ...school('pyre', [
    ['firebomb', 'common', 2, area(1.7, { damage: 24, burn: 2 }), { amounts: [36] }],
    ['meteor', 'epic', 4, area(2.2, { damage: 115, stun: 1, curse: 1 }), { cost: 3 }],
    ['feedPyre', 'common', 0, keep({ energy: 2, draw: 1 }), { amounts: [3, 2] }, on('exhausted')],
    ['offering', 'rare', 0, keep({ sacrifice: 1, energy: 1, draw: 2 }), { amounts: [1, 3] }],
    ['ashStorm', 'rare', 1, all({ damage: 14 }), { amounts: [22] }, on('exhausted')],
    ['powderKeg', 'common', 1, area(1.6, { damage: 36, burn: 1 }), { amounts: [55] }, trap(1)],
    ['firecracker', 'common', 0, area(1.3, { damage: 30, stun: 1 }), { amounts: [46] }, EXHAUST],
    ['kindle', 'rare', 2, boost({ power: 0.22 }), { amounts: [0.36] }],
  ]),
];
