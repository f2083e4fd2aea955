import { ALL_RULES } from '../../src/games/headless';
import { Run } from '../../src/sim/state/Run';
import { Device } from '../device';
import { campaignLevelOf } from '../levels';
import { botRun, saved, timelineOf } from '../replaying';
import { forRandomPlay } from './randomPlay';

/** Plays a run's commands on another, from wherever that one has got to. */
function follow(run, { commands }, untilTick) {
  for (;;) {
    for (
      let next = commands[run.commands.length];
      next?.tick === run.state.data.tick;
      next = commands[run.commands.length]
    ) {
      expect(run.send(next.command)).toBeUndefined();
    }
    if (run.state.data.tick === untilTick) return run;
    run.step();
  }
}

describe.each(ALL_RULES.map((rules) => [rules.id, rules]))('%s', (id, rules) => {
  const { anyCommand } = jest.requireActual(`./${id}/commands`);

  test("saving at any tick and resuming, and seeking to it from either side, give the uninterrupted run's hash", () => {
    forRandomPlay(rules, anyCommand, {
      numRuns: 8,
      maxTicks: 120,
      last: (whole, luck) => {
        const end = whole.state.data.tick;
        const tick = luck % (end + 1);
        const part = follow(new Run(rules, whole.setup), whole, tick);
        const resumed = follow(timelineOf(saved(part)).takeOver(), whole, end);
        expect([resumed.state.hash(), saved(resumed)]).toEqual([whole.state.hash(), saved(whole)]);

        const timeline = timelineOf(saved(whole));
        const hashAfter = (...ticks) => (ticks.forEach((to) => timeline.seek(to)), timeline.run.state.hash());
        expect([hashAfter(end, tick), hashAfter(0, tick)]).toEqual([part.state.hash(), part.state.hash()]);
        expect(saved(follow(timeline.takeOver(), whole, end))).toEqual(saved(whole));
      },
    });
  });

  test('a refused command changes nothing, and check foretells the refusal', () => {
    let refusals = 0;
    forRandomPlay(rules, anyCommand, {
      numRuns: 4,
      each: ({ state }, command) => {
        const [before, refusal] = [state.hash(), state.check(command)];
        if (refusal) expect([++refusals, state.apply(command)]).toEqual([refusals, refusal]);
        expect(state.hash()).toBe(before);
      },
    });
    expect(refusals).toBeGreaterThan(5);
  });

  test('a bot acts only through commands, repeats itself on one seed and varies on another', () => {
    const run = botRun(rules);
    expect(timelineOf(saved(run)).run.state.hash()).toBe(run.state.hash());
    expect(botRun(rules).commands).toEqual(run.commands);
    expect(botRun(rules, { seed: 6 }).commands).not.toEqual(run.commands);
  });

  test('a restart in the middle of play equals a fresh game', async () => {
    const { game, session } = await new Device().open(`#/${id}/${rules.levels[0].id}`, 'seed=1');
    session.run.handToBot('expert');
    session.advance(240);
    game.restart();
    expect([session.state.hash(), session.setsRecords]).toEqual([
      rules.createState(rules.levels[0].createSetup(1)).hash(),
      true,
    ]);
  });

  test('a campaign level that is restarted as its action begins goes on as a fresh one does', async () => {
    const level = campaignLevelOf(id);
    const tab = await new Device().open(`#/${id}/${level.id}`, 'seed=1');
    const fresh = botRun(rules, { level, seed: 1, ticks: 1200 });
    const end = fresh.state.data.tick;
    // The first enemy has come and others are due, or the ball has had its first push.
    const isUnderWay = ({ alive, remaining, pushes }) => (alive ?? remaining ?? pushes) > 0;
    for (let tick = 0; !isUnderWay(tab.session.state.summary()); tick++) follow(tab.session.run, fresh, tick);
    await tab.act((game) => game.restart());
    expect(tab.session.state.hash()).toBe(new Run(rules, fresh.setup).state.hash());
    expect(follow(tab.session.run, fresh, end).state.hash()).toBe(fresh.state.hash());
  });
});
