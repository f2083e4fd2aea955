import { DAILY_PLANS } from '../../src/games/dailies';
import { medalOf, targetsFrom } from '../../src/metagame/daily/medals';
import { resultLines } from '../../src/metagame/daily/resultLines';
import { levelName } from '../../src/shell/campaign/levelName';
import { dailyLevel, dayNumber } from '../../src/sim/levels/daily';
import { validate } from '../../src/sim/levels/validate';
import { daysFrom, faultOn, hashOfDays, setupOn } from '../dailies';
import RELEASED from '../fixtures/released/daily-1.json';
import { earnedIn, HomeDevice } from './home';

const TODAY = '2027-02-03';
const LEVEL = `#/magnet/daily-${TODAY}`;

describe.each(DAILY_PLANS.map((plan) => [plan.game, plan]))('the daily level of %s', (game, plan) => {
  test('has one or two twists on different subjects, and all of its eight come within sixteen days', () => {
    const drawn = daysFrom(TODAY, 16).map((day) => dailyLevel(plan, day).twists);
    const subjectsOf = (texts) =>
      new Set(texts.map((text) => plan.twists.find((twist) => twist.text === text).subject));
    expect(new Set(drawn.map(({ length }) => length))).toEqual(new Set([1, 2]));
    expect(drawn.map((texts) => subjectsOf(texts).size)).toEqual(drawn.map(({ length }) => length));
    expect(new Set(drawn.flat()).size).toBe(8);
  });

  test('is changed by each twist', () => {
    const setupWith = (twist) => setupOn({ ...plan, twists: [{ ...twist, toughness: 1 }] }, TODAY).setup;
    for (const twist of plan.twists)
      expect(setupWith(twist)).not.toEqual(setupWith({ subject: twist.subject }));
  });

  test('is valid on a sample of days, and can be won on two of them', () => {
    const days = daysFrom('2027-06-01', 24);
    expect(days.flatMap((day) => validate(setupOn(plan, day).rules, dailyLevel(plan, day).document))).toEqual(
      [],
    );
    expect(days.slice(0, 2).map((day) => faultOn(plan, day))).toEqual([undefined, undefined]);
  });

  test('is what it was when it was released', () => {
    expect(hashOfDays(plan, daysFrom(RELEASED.firstDay, RELEASED.days))).toBe(RELEASED.hashes[game]);
    expect(plan.redraws).toMatchObject(RELEASED.redraws[game]);
  });
});

test.each(['2027-02-29', '2027-2-3', '2027-13-01', 'today', ''])('“%s” is not a day', (text) => {
  expect(dayNumber(text)).toBeNaN();
});

describe('medals', () => {
  const LIVES = { won: 'lives', lost: ['wave'] };
  const runs = (...lives) => lives.map((lives) => ({ outcome: lives ? 'won' : 'lost', lives, wave: 6 }));

  test('gold is the expert’s middle win, and silver the casual bot’s', () => {
    expect(targetsFrom(LIVES, runs(20, 12, 17, 3, 9, 6))).toEqual({ gold: 17, silver: 6 });
  });

  test('silver is a quarter below gold if the casual bot loses, or does as well', () => {
    for (const casual of [0, 20])
      expect(targetsFrom(LIVES, runs(16, 16, 16, casual, casual, casual))).toEqual({ gold: 16, silver: 12 });
  });

  test('in a race less is better', () => {
    const times = [10, 12, 11, 9, 9, 9].map((seconds) => ({ outcome: 'won', seconds }));
    const targets = targetsFrom({ won: 'seconds', lost: [] }, times);
    const medals = [11, 11.01, 14, 14.01].map((seconds) =>
      medalOf({ outcome: 'won', figure: -seconds, targets }),
    );
    expect(medals).toEqual(['gold', 'silver', 'silver', 'bronze']);
  });

  test('the day’s result has its medals and its link, and nothing of the levels', () => {
    const games = [
      { title: 'Lumen', medal: 'gold' },
      { title: 'Neon Siege', medal: undefined },
    ];
    expect(
      resultLines(TODAY, games, 0, 'https://example.com/#/daily/2027-02-03').split('\n').slice(1),
    ).toEqual(['🥇 Lumen', '▫️ Neon Siege', 'https://example.com/#/daily/2027-02-03']);
  });
});

describe('in the shell', () => {
  const medalIn = ({ metagame }, day = TODAY) => metagame.daily.medalsOn(day).at(-1);
  const finish = (tab, skill) => (tab.play(Infinity, skill), tab.settle());

  test('everyone gets the same level, whatever the link’s seed, and it survives a reload and a restart', async () => {
    const [one, other] = [await new HomeDevice().open(LEVEL), await new HomeDevice().open(LEVEL, '?seed=5')];
    const { setup } = one.session.run;
    const moment = one.play(200);
    expect((await one.reload()).moment).toBe(moment);
    expect(one.notices.at(-1)).toContain(dailyLevel(DAILY_PLANS.at(-1), TODAY).twists[0].id);
    await other.act((game) => game.restart({ newSeed: true }));
    expect(other.session.run.setup).toEqual(setup);
  });

  test('it goes by its date, and a resumed run’s twists make way for a dialog until the next move', async () => {
    const first = await new HomeDevice().open(LEVEL);
    first.play(30);
    const tab = await first.reload();
    const showing = () => tab.notices.length - tab.withdrawn.length;
    expect([levelName(tab.session.run), showing()]).toEqual(['Daily set, Feb 3', 1]);
    const dialog = tab.openDialog();
    expect(showing()).toBe(0);
    dialog.dismiss();
    expect(showing()).toBe(1);
    // The saved run was holding the magnet.
    tab.session.send({ type: 'cancel' });
    tab.play(30);
    tab.openDialog().dismiss();
    expect(showing()).toBe(0);
  });

  test.each(DAILY_PLANS.map(({ game }) => game))(
    '%s tells the twists in its briefing, and no notice covers the board',
    async (game) => {
      const tab = await new HomeDevice().open(`#/${game}/daily-${TODAY}`);
      const { twists } = dailyLevel(
        DAILY_PLANS.find((plan) => plan.game === game),
        TODAY,
      );
      expect([tab.session.briefing, tab.notices]).toEqual([twists.map(({ id }) => id).join(' '), []]);
    },
  );

  test('a resumed run gets no briefing, so a notice tells its twists', async () => {
    const tab = await new HomeDevice().open(`#/neon/daily-${TODAY}`);
    tab.play(60);
    const { session, notices } = await tab.reload();
    expect(notices).toEqual([session.briefing]);
  });

  test('taking over a rewound run warns that it earns no medal', async () => {
    const tab = await new HomeDevice().open(LEVEL);
    tab.play(120);
    await tab.rewindBy(30);
    expect(tab.notices).toContainEqual(expect.stringContaining('no medal'));
  });

  test('a better run raises the medal, and a worse one does not lower it', async () => {
    const tab = await new HomeDevice().open(LEVEL);
    await finish(tab, 'novice');
    expect([medalIn(tab), tab.session.extras.note.startsWith('Bronze')]).toEqual(['bronze', true]);
    for (const skill of ['expert', 'novice']) await finish(await tab.act((game) => game.restart()), skill);
    expect(medalIn(await tab.reload())).toBe('gold');
    expect(earnedIn(tab)).toEqual(['daily-gold']);
    expect(tab.resultsOf('magnet')).toEqual({});
  });

  test('a bot earns nothing, and nor does a rewound win, which may be a friend’s', async () => {
    const tab = await new HomeDevice().open(LEVEL);
    await tab.act((game) => game.autoplay('expert'));
    tab.session.advance(1e5);
    expect([tab.session.state.data.outcome, medalIn(tab)]).toEqual(['won', undefined]);
    (await tab.act((game) => game.restart())).play(100);
    await finish(await tab.rewindBy(1), 'expert');
    expect([tab.session.state.data.outcome, medalIn(tab)]).toEqual(['won', undefined]);
  });

  test('the day turns at the player’s own midnight, and a run in progress keeps its date', async () => {
    const device = new HomeDevice();
    const inAuckland = (utc) => Object.assign(new Date(utc), { getTimezoneOffset: () => -780 });
    device.now = inAuckland('2027-02-03T10:59:00Z');
    const tab = await device.open(LEVEL);
    tab.play(100);
    expect(tab.metagame.daily.today).toBe(TODAY);
    device.now = inAuckland('2027-02-03T11:00:00Z');
    await finish(await tab.act((game) => game.poll()), 'expert');
    expect([tab.metagame.daily.today, medalIn(tab, '2027-02-04')]).toEqual(['2027-02-04', undefined]);
    expect(medalIn(tab)).toBeDefined();
  });

  test('a streak lasts through today, and a missed day can be made up', async () => {
    const tab = await new HomeDevice().open('#/');
    const streakAfter = async (day) =>
      (await finish(await tab.visit(`#/magnet/daily-${day}`), 'expert')).metagame.daily.streak;
    expect(await streakAfter('2027-01-31')).toBe(0);
    expect(await streakAfter('2027-02-02')).toBe(1);
    expect(await streakAfter('2027-02-01')).toBe(3);
    expect(await streakAfter(TODAY)).toBe(4);
  });

  test.each(['2027-02-04', '2026-11-30', '2027-01-32'])(
    '%s cannot be played, and the player is told',
    async (day) => {
      const tab = await new HomeDevice().open(`#/magnet/daily-${day}`);
      expect([tab.hash, tab.notices]).toEqual(['#/magnet', ['There is no daily level for that day yet.']]);
    },
  );
});
