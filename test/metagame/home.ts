import { DAILY_PLANS } from '../../src/games/dailies';
import { METAGAME_GAMES } from '../../src/games/metagameGames';
import { Achievements } from '../../src/metagame/achievements/Achievements';
import { DailySet } from '../../src/metagame/daily/DailySet';
import { RivalTables } from '../../src/metagame/rivals/RivalTables';
import { RunKeeper } from '../../src/metagame/RunKeeper';
import { MetagameStore } from '../../src/shell/saves/MetagameStore';
import { toRecord } from '../../src/sim/replay/record';
import { service } from '../blunders';
import { Device } from '../device';

/** A device whose tabs have the metagame's logic, as `tab.metagame`. */
export class HomeDevice extends Device {
  metagameFor({ services, app }) {
    const base = {
      services,
      games: METAGAME_GAMES,
      stored: MetagameStore.of(services.store),
      runJob: async (job) => job(service),
    };
    const context = {
      ...base,
      router: app.router,
      daily: new DailySet(base, async () => DAILY_PLANS),
      tables: new RivalTables(base),
      achievements: new Achievements(base),
      shared: [],
      share: (run) => context.shared.push(JSON.parse(JSON.stringify(toRecord(run)))),
      findDaily: (game, level) => context.daily.find(game, level),
      follow: (game) => (context.keeper = new RunKeeper(context, game)),
    };
    return context;
  }
}

/** Sends a record's commands as the player's own, from where the run stands to the record's end. */
export function playAlong({ session }, { commands, checkpoints }) {
  for (const { tick, command } of commands.slice(session.run.commands.length)) {
    session.advance(tick - session.state.data.tick);
    session.send(command);
  }
  session.advance(checkpoints.at(-1).tick - session.state.data.tick);
}

export async function watch(tab, record) {
  tab.app.watchShared(record, (message) => tab.notices.push(message));
  return (await tab.settle()).session.timeline;
}

export const earnedIn = ({ metagame }) => metagame.achievements.earned.map(({ id }) => id);
