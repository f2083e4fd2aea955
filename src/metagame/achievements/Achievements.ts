import type { Run } from '../../sim/state/Run';
import { joinNames, msg, t } from '../../sim/text';
import { gameIn, type MetagameContext } from '../context';
import type { Achievement } from '../MetagameGame';

/** Those that belong to no one game. */
export const SHARED = {
  'daily-gold': [msg('Par for the Day'), msg('Earn a gold medal in the daily set.')],
  'daily-sweep': [msg('Clean Sweep'), msg('Earn all five of one day’s gold medals.')],
  'rival-beaten': [msg('Reply All'), msg('Beat a rival’s run without rewinding.')],
  rescue: [msg('To the Rescue'), msg('Save a defeat that was sent to you.')],
  comeback: [msg('Second Look'), msg('Review a defeat, retry from a point in it, and win.')],
} as const;

export function sharedAchievements(): Achievement[] {
  return Object.entries(SHARED).map(([id, [name, text]]) => ({ id, name, text }));
}

export class Achievements {
  readonly all: readonly Achievement[];

  constructor(private readonly context: MetagameContext) {
    this.all = [...context.games.flatMap(({ feats }) => feats), ...sharedAchievements()];
  }

  get earned(): Achievement[] {
    return this.all.filter(({ id }) => this.earnedAt(id));
  }

  earnedAt(id: string): Date | undefined {
    const { order } = this.context.stored.achievements.get(id) ?? {};
    return order === undefined ? undefined : new Date(order);
  }

  /** The ids of those that a finished run qualifies for, if it is one that sets records. */
  featsOf(run: Run): string[] {
    return gameIn(this.context, run.rules.id).feats.flatMap((feat) =>
      feat.isEarnedBy(run) ? [feat.id] : [],
    );
  }

  /** One notice names all that are new. */
  award(ids: readonly string[], until?: AbortSignal): void {
    const { stored, services } = this.context;
    const fresh = this.all.filter(({ id }) => ids.includes(id) && !this.earnedAt(id));
    for (const { id } of fresh) stored.addAchievement({ version: 1, id, order: services.now().getTime() });
    const names = joinNames(fresh.map(({ name }) => t(name)));
    if (names)
      services.tell(
        t('{count, plural, one {Achievement} other {Achievements}}: {names}', { count: fresh.length, names }),
        until,
      );
  }
}
