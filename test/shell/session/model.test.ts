import fc from 'fast-check';
import { parseAddress } from '../../../src/shell/app/routes';
import { unfinishedRuns } from '../../../src/shell/saves/entries';
import { CATALOGS, Device } from '../../device';
import { friendsRun, linkTo } from '../../replaying';

// Random sequences of what players do, in two tabs, against a model that holds one fact for each level:
// the run that the player last played there, unless they finished or restarted it.

const LEVELS = {
  pathguard: ['classic', 'challenge'],
  neon: ['downtown-normal', 'coil-hard'],
  bastion: ['siege'],
  lumen: ['1'],
  magnet: ['1', '2'],
};

const levelOf = ({ game }) => game?.session.playerRun && `${game.id}/${game.session.playerRun.level}`;
const modeOf = (tab) => tab.game?.session.mode;
const dialogsOf = (tab) => tab.services.input.layers.dismissible.filter(({ modal }) => modal);
const canPress = (tab, mode) => modeOf(tab) === mode && dialogsOf(tab).length === 0;

/** The run on the screen has become its level's unfinished run, or has ended that level's. */
function notePlayed(model, tab) {
  model.unfinished.set(levelOf(tab), tab.session.run.over ? undefined : tab.moment);
  model.kept.add(tab.session.run);
}

/** After any way of arriving somewhere. */
function expectUnfinishedRun(model, tab) {
  if (modeOf(tab) !== 'playing') return;
  const expected = model.unfinished.get(levelOf(tab));
  if (expected) {
    expect(tab.moment).toBe(expected);
    model.kept.add(tab.session.run);
    model.resumes++;
  } else expect([tab.session.state.data.tick, tab.session.run.commands]).toEqual([0, []]);
}

/** Closing a replay shows the run that was waiting behind it, if there was one. */
async function leaveReplay(model, tab, leave) {
  const waiting = tab.session.playerRun?.run;
  await leave();
  if (waiting) expect(tab.session.run).toBe(waiting);
  else expectUnfinishedRun(model, tab);
}

async function travel(model, tab, steps) {
  const [hash, top, run] = [tab.hash, tab.services.input.layers.dismissible[0], tab.game?.session.run];
  if (steps < 0 && top && !top.modal) return leaveReplay(model, tab, () => tab.travel(steps));
  await tab.travel(steps);
  if (steps < 0 && top) expect([top.isOpen, tab.hash]).toEqual([false, hash]);
  if (tab.hash !== hash) expectUnfinishedRun(model, tab);
  else if (modeOf(tab) === 'playing' && tab.session.run !== run) expectUnfinishedRun(model, tab);
}

function commandsFor(games) {
  const level = fc.constantFrom(...games.flatMap((game) => LEVELS[game].map((name) => [game, name])));
  const always = () => true;
  const command = (name, args, when, run) =>
    fc.tuple(...args).map((values) => ({
      toString: () => [name, ...values].join(' '),
      check: (model) => when(model.tab),
      async run(model, device) {
        await run(model, model.tab, ...values, device);
        expectAddressToMatch(model.tab);
        model.done.add(name);
      },
    }));

  const play = command(
    'play',
    [fc.constantFrom(30, 90, 400)],
    (tab) => canPress(tab, 'playing') && !tab.session.run.over,
    (model, tab, ticks) => (tab.play(ticks), notePlayed(model, tab)),
  );
  const open = command('open', [level], always, async (model, tab, [game, place]) => {
    tab.app.router.go({ game, place });
    expectUnfinishedRun(model, await tab.settle());
  });
  const adopt = (name, action) =>
    command(
      name,
      [fc.nat(100)],
      (tab) => canPress(tab, 'watching') && (name === 'take over' || tab.game.replays.source !== 'rewind'),
      async (model, tab, percent) => {
        const { timeline } = tab.session;
        tab.session.seek(Math.floor(((timeline.length - 1) * percent) / 100));
        if (timeline.length === 0 && tab.game.replays.source === 'rewind') return;
        const told = tab.notices.length;
        await tab.act(action);
        if (model.unfinished.get(levelOf(tab)))
          expect(tab.notices.slice(told).join()).toContain('kept in Replays');
        notePlayed(model, tab);
      },
    );
  return [
    ...Array(4).fill(play),
    ...Array(2).fill(open),
    command(
      'type',
      [level],
      (tab) => dialogsOf(tab).length === 0,
      async (model, tab, [game, place]) => {
        const hash = `#/${game}/${place}`;
        if (hash !== tab.hash) expectUnfinishedRun(model, await tab.visit(hash));
      },
    ),
    command('bare address', [fc.constantFrom('', ...games)], always, async (model, tab, game) => {
      tab.app.router.go({ game });
      expectUnfinishedRun(model, await tab.settle());
    }),
    command('back', [], always, (model, tab) => travel(model, tab, -1)),
    command('forward', [], always, (model, tab) => travel(model, tab, 1)),
    command('dialog', [], always, (_, tab) => (tab.openDialog(), tab.settle())),
    command(
      'follow link',
      [level],
      (tab) => dialogsOf(tab).length === 0,
      async (_, tab, [game, name]) =>
        expect(modeOf(await tab.visit(await linkTo(friendsRun(game, name))))).toBe('watching'),
    ),
    command('paste run', [level], always, async (_, tab, [game, name]) => {
      tab.app.watchShared(friendsRun(game, name), tab.services.tell);
      expect(modeOf(await tab.settle())).toBe('watching');
    }),
    command(
      'rewind',
      [],
      (tab) => modeOf(tab) === 'playing',
      (_, tab) => tab.act((game) => game.rewind()),
    ),
    adopt('take over', (game) => game.replays.takeOver()),
    adopt('try seed', (game) => game.replays.trySeed()),
    command(
      'close replay',
      [],
      (tab) => canPress(tab, 'watching'),
      (model, tab) => leaveReplay(model, tab, () => tab.act((game) => game.replays.stopWatching())),
    ),
    command('restart', [], modeOf, async (model, tab) => {
      const { mode, run } = tab.session;
      if (mode === 'playing' && model.kept.has(run) && !run.over) model.unfinished.delete(levelOf(tab));
      await tab.act((game) => game.restart());
      expect(modeOf(tab)).toBe(mode);
      if (mode === 'playing') expect(tab.session.run.commands).toEqual([]);
    }),
    command('continue', [fc.nat(3)], always, async (model, tab, index) => {
      const entry = (await tab.runs()).filter(({ summary }) => summary.outcome === 'playing')[index];
      if (!entry) return;
      tab.app.continueRun(entry);
      expect((await tab.settle()).session.state.summary()).toEqual(entry.summary);
      notePlayed(model, tab);
    }),
    command('reload', [], always, async (model, tab) => {
      const own =
        tab.game?.session.playerRun && model.kept.has(tab.session.playerRun.run) && tab.session.playerRun.run;
      await tab.reload();
      // Where another tab has played since, a reload still prefers this tab's own run.
      if (own && modeOf(tab) === 'playing' && tab.session.state.hash() === own.state.hash())
        model.kept.add(tab.session.run);
      else expectUnfinishedRun(model, tab);
    }),
    command('other tab', [], always, async (model, tab, device) => {
      tab.game?.suspend();
      const isNew = !model.otherTab;
      [model.tab, model.otherTab] = [model.otherTab ?? (await device.open(tab.hash)), tab];
      if (isNew) expectUnfinishedRun(model, model.tab);
    }),
    command('close tab', [], always, async (model, tab, device) => {
      tab.close();
      expectUnfinishedRun(model, (model.tab = await device.open(tab.hash)));
    }),
    command('wrong clock', [fc.constantFrom(-2, 1)], always, (_, __, days, device) => device.passDays(days)),
    command('export', [], always, async (model, tab) => (model.backup = await tab.backup())),
    command('import own', [], always, async (model, tab) => {
      const before = tab.game?.session.run;
      await tab.import(model.backup ?? (await tab.backup()));
      if (tab.game?.session.run !== before) expectUnfinishedRun(model, tab);
    }),
    command('import other', [level], always, async (model, tab, [game, name]) => {
      const phone = await new Device().open(`#/${game}/${name}`, `seed=${++model.seed}`);
      const [moment, before] = [phone.play(60), tab.game?.session.run];
      if (!model.unfinished.get(`${game}/${name}`)) model.unfinished.set(`${game}/${name}`, moment);
      await tab.import(await phone.backup());
      if (tab.game?.session.run !== before) expectUnfinishedRun(model, tab);
    }),
  ];
}

function expectAddressToMatch(tab) {
  const { game, place } = parseAddress(tab.hash);
  expect(tab.browser.history.state?.depth ?? 0).toBe(tab.services.input.layers.dismissible.length);
  expect(tab.notices.filter((notice) => /damaged|cannot/.test(notice))).toEqual([]);
  if (game === 'replay') return expect(modeOf(tab)).toBe('watching');
  expect(tab.game?.id).toBe(game);
  if (modeOf(tab) === 'playing') expect(`${game}/${place ?? CATALOGS[game].front}`).toBe(levelOf(tab));
}

test.each([...Object.keys(LEVELS).map((game) => [[game]]), [Object.keys(LEVELS)]])(
  "in %j, each level's unfinished run is the one that the player last played there",
  async (games) => {
    const done = new Set();
    let resumes = 0;
    await fc.assert(
      fc.asyncProperty(
        fc.commands(commandsFor(games), { maxCommands: 60, size: 'max' }),
        async (commands) => {
          const device = new Device();
          const tab = await device.open(`#/${games[0]}/${LEVELS[games[0]][0]}`);
          const model = { tab, unfinished: new Map(), kept: new Set(), done, resumes: 0, seed: 100 };
          await fc.asyncModelRun(() => ({ model, real: device }), commands);

          for (const open of [model.otherTab, model.tab]) open?.close();
          const nextDay = await device.open('#/');
          const offered = unfinishedRuns(await nextDay.runs()).map(({ game, level }) => `${game}/${level}`);
          const expected = [...model.unfinished].filter(([, moment]) => moment).map(([level]) => level);
          expect(offered.sort()).toEqual(expected.sort());
          for (const level of expected) expectUnfinishedRun(model, await nextDay.visit(`#/${level}`));
          resumes += model.resumes;
        },
      ),
      { numRuns: Number(process.env.MODEL_RUNS ?? 20) },
    );
    // The sequences did reach every kind of step, and many runs were resumed.
    expect([done.size, resumes > 20]).toEqual([22, true]);
  },
  600_000,
);
