import { CARDS } from '../../../../src/games/bastion/content/long/cards';
import { KEEP_RELICS, RELICS } from '../../../../src/games/bastion/content/long/relics';
import { kindNamed, spawn } from '../../../../src/games/bastion/rules/long/fight/spawning';
import { pointIn, sectorAt } from '../../../../src/games/bastion/rules/long/sectors';
import { PROPS } from '../../../../src/games/bastion/view/cards/props';
import { SCENES } from '../../../../src/games/bastion/view/cards/scenes';
import { CARD_LOOKS } from '../../../../src/games/bastion/view/long/cards/cardLooks';
import { cardFace, relicFace } from '../../../../src/games/bastion/view/long/cards/faces';
import { explain } from '../../../../src/games/bastion/view/long/cards/glossary';
import { RELIC_LOOKS } from '../../../../src/games/bastion/view/long/cards/relicLooks';
import { Controller, HELD_SPEED } from '../../../../src/games/bastion/view/long/Controller';
import { botProfile } from '../../../../src/sim/bots/bot';
import { Device, openController } from '../../../device';
import { arena, give, place, play, wound } from './play';

const ALL_RELICS = [...KEEP_RELICS, ...RELICS];

describe('cards', () => {
  const state = arena({ relics: KEEP_RELICS.map(({ id }) => id) });

  test('every card and relic has a picture of its own, made of known props', () => {
    const scenes = Object.values({ ...CARD_LOOKS, ...RELIC_LOOKS }).map(([, scene]) => scene);
    expect(new Set(scenes).size).toBe(CARDS.length + ALL_RELICS.length);
    const props = [...scenes, ...Object.values(SCENES)].flatMap((scene) => scene.split(', ').slice(1));
    expect(props.filter((prop) => !(prop.split(' ')[0] in PROPS))).toEqual([]);
  });

  test('each is written in sentences short enough for a phone, and an upgrade shows on its face', () => {
    for (const { id, upgrade } of CARDS) {
      const [plain, better] = [false, true].map((upgraded) => cardFace(state, { card: id, upgraded }));
      const printed = ({ text, cost, footer }) => [text, cost, footer].join();
      expect([id, /^[A-Z][^+{}]{5,84}\.$/.test(better.text), printed(plain) !== printed(better)]).toEqual([
        id,
        true,
        Boolean(upgrade),
      ]);
    }
    for (const { id } of ALL_RELICS) expect(relicFace(state, id).text).toMatch(/^[A-Z][^+{}]{5,110}\.$/);
  });

  test('the damage that a card states is the damage that it deals, with boosts', () => {
    const boosted = arena({ relics: ['idol'] });
    const enemy = place(boosted, 'raider', 5, { health: 1000 });
    const { text } = cardFace(boosted, { card: 'longshot', upgraded: true });
    play(boosted, 'longshot+', enemy);
    expect(text).toContain(`Deal ${Math.round(wound(enemy))} damage.`);
    expect(wound(enemy)).toBeGreaterThan(boosted.setup.tuning.cards.longshot.upgrade.amounts[0]);
  });

  test('every term on a card is explained', () => {
    for (const { id } of CARDS) {
      const copy = { card: id, upgraded: true };
      const terms =
        cardFace(state, copy).text.match(/Exhaust|Retain|Opening|Burn|Tar\b|Stun|Mark|Barrier|Doubt/g) ?? [];
      const notes = explain(state, [state.cardOf(copy)]).join(' ');
      expect([id, terms.filter((term) => !notes.includes(`${term}:`))]).toEqual([id, []]);
    }
  });
});

describe('the hand', () => {
  async function inFight(...cards) {
    const controller = await openController(Controller, '#/bastion/greywall-1', 'seed=1');
    controller.decide({ type: 'go', column: 0 });
    controller.state.data.hand.length = 0;
    for (const card of cards.toReversed()) give(controller.state, card);
    return controller;
  }
  const ticksInASecond = (controller) => {
    const { tick } = controller.state.data;
    for (let frame = 0; frame < 60; frame++) {
      controller.setPace();
      controller.session.runFrame(1 / 60);
    }
    return controller.state.data.tick - tick;
  };

  test('time slows while a card is held, at any speed, but not for one that waits for energy', async () => {
    const controller = await inFight('stones', 'trebuchet');
    controller.session.cycleSpeed();
    controller.pick(0);
    expect(ticksInASecond(controller)).toBeCloseTo(60 * HELD_SPEED, -0.3);
    controller.state.data.energy = 0;
    controller.pick(1);
    expect(ticksInASecond(controller)).toBeCloseTo(120, -0.3);
  });

  test('arrow keys go from sector to sector, or from enemy to enemy', async () => {
    const controller = await inFight('palisade', 'grapple');
    const { world } = controller.state;
    controller.aimAt(pointIn(0, 5));
    controller.pick(0);
    const sectors = [
      { x: 1, y: 0 },
      { x: 0, y: -1 },
      { x: -1, y: 0 },
    ].map((way) => (controller.nudgeAim(way), sectorAt(controller.aim)));
    expect(sectors).toEqual([1, 2, 4]);

    for (const sector of [2, 5])
      spawn(world, kindNamed(world, 'brute'), sector, pointIn(sector, 3 + sector / 2));
    controller.aimByDefault();
    controller.pick(1);
    controller.nudgeAim({ x: -1, y: 0 });
    controller.confirm();
    expect(world.data.enemies.map((enemy) => wound(enemy) > 0)).toEqual([false, true]);
  });

  test('a blow at the whole field stays in hand while there is nobody to hit', async () => {
    const controller = await inFight('warHorn');
    controller.pick(0);
    expect(controller.state.data.cardsPlayed).toBe(0);
  });
});

describe('the campaign', () => {
  const openIds = ({ game }) =>
    game.campaign.levels('campaign').flatMap(({ id, locked }) => (locked ? [] : id));

  test('a win with any keep opens the next rank for all three', async () => {
    const tab = await new Device().open('#/bastion/campaign');
    expect(openIds(tab)).toEqual(['greywall-1', 'highwatch-1', 'emberhold-1']);
    tab.services.progress.merge({
      bastion: { 'highwatch-1': { stars: 1, revision: 1, records: {}, bySeed: {} } },
    });
    expect(openIds(tab).slice(3)).toEqual(['greywall-2', 'highwatch-2', 'emberhold-2']);
  });

  test('a run resumes in a reward, and what it has found outlasts it', async () => {
    const tab = await new Device().open('#/bastion/emberhold-1', 'seed=1');
    const { session } = tab;
    const bot = session.run.rules.createBot(session.state, botProfile('expert', 1));
    while (session.state.data.phase !== 'choice' && !session.run.over) {
      const command = bot();
      if (command) session.send(command);
      session.advance(1);
    }
    const [{ moment }, [{ gains }]] = [tab, tab.session.state.data.choices[0].offers];
    await tab.reload();
    expect(tab.moment).toBe(moment);
    await tab.act((game) => game.restart({ newSeed: true }));
    expect(tab.game.campaign.level('emberhold-1')).toMatchObject({
      stars: 0,
      records: { stops: 1 },
      medals: expect.arrayContaining([gains[0].card]),
    });
  });
});
