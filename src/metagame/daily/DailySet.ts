import type { ShelvedLevel } from '../../shell/app/Workshop';
import type { DailyResult } from '../../shell/saves/MetagameStore';
import {
  addDays,
  dailyLevel,
  dayNumber,
  playableDaily,
  type DailyLevel,
  type DailyPlan,
} from '../../sim/levels/daily';
import { dayOfLevel } from '../../sim/levels/level';
import { choose } from '../../sim/state/Rules';
import type { Run } from '../../sim/state/Run';
import { t } from '../../sim/text';
import { gameIn, type MetagameContext } from '../context';
import { describeFigure, figureOf } from '../ranking';
import { MEDAL_BOTS, MEDAL_NAMES, medalOf, targetsFrom, type Medal } from './medals';

export const FIRST_DAY = '2026-12-01';

/** Which days can be played, their levels, and the player's medals on them. */
export class DailySet {
  constructor(
    private readonly context: MetagameContext,
    private readonly loadPlans: () => Promise<readonly DailyPlan[]>,
  ) {}

  /** By the player's own clock and time zone. */
  get today(): string {
    const now = this.context.services.now();
    return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
  }

  /** The days in a row that have a medal, up to today or yesterday. A past day counts whenever it is won. */
  get streak(): number {
    const hasMedal = (day: string): boolean => this.medalsOn(day).some(Boolean);
    const last = hasMedal(this.today) ? this.today : addDays(this.today, -1);
    let days = 0;
    while (hasMedal(addDays(last, -days))) days++;
    return days;
  }

  isOpen(day: string): boolean {
    return day === this.today || (dayNumber(day) >= dayNumber(FIRST_DAY) && day < this.today);
  }

  resultOn(day: string, game: string): DailyResult | undefined {
    return this.context.stored.daily.get(`${day}-${game}`);
  }

  /** In the order of the games. */
  medalsOn(day: string): (Medal | undefined)[] {
    return this.context.games.map(({ id }) => medalOf(this.resultOn(day, id)));
  }

  async levelOn(day: string, game: string): Promise<DailyLevel> {
    return dailyLevel(
      choose('game', game, await this.loadPlans(), (plan) => plan.game),
      day,
    );
  }

  async find(game: string, id: string): Promise<ShelvedLevel | undefined> {
    const day = dayOfLevel(id) ?? '';
    if (!this.isOpen(day)) return undefined;
    const level = await this.levelOn(day, game);
    return {
      part: { id: game, campaign: gameIn(this.context, game).isDailyApart },
      handTo: ({ opener, catalog }) =>
        opener.shelved.set(id, { ...playableDaily(catalog.rules, level), twists: level.twists }),
    };
  }

  /** Has the bots play the level, unless they already have on this device. */
  async findTargets(day: string, game: string, signal: AbortSignal): Promise<void> {
    if (this.resultOn(day, game)?.targets) return;
    const { document, seed } = await this.levelOn(day, game);
    const results = await Promise.all(
      MEDAL_BOTS.map((bot) =>
        this.context.runJob((service) => service.playDaily({ document, seed }, bot), signal),
      ),
    );
    this.add(day, game, { targets: targetsFrom(gameIn(this.context, game).measure, results) });
  }

  /** For a finished run that the player made on the day's own setup, with no rewind. */
  keep(day: string, { rules, state }: Run): void {
    const summary = state.summary();
    const isWon = summary.outcome === 'won';
    const figure = isWon ? figureOf(gameIn(this.context, rules.id).measure, summary) : undefined;
    this.add(day, rules.id, { outcome: isWon ? 'won' : 'lost', figure });
  }

  /** What an ending says: the medal that this run has earned, and what the next one takes. */
  describe(day: string, run: Run): string {
    const { rules, labels } = run;
    const medal = this.medalFor(day, run);
    if (labels.has('rewound')) return t('Rewound, so it earns no medal');
    if (!medal) return t('Any win earns a medal');
    const { measure } = gameIn(this.context, rules.id);
    const { targets } = this.resultOn(day, rules.id) ?? {};
    if (!targets) return t('Won. The bots are still setting the medals');
    if (medal === 'gold') return t(MEDAL_NAMES.gold);
    return medal === 'silver'
      ? t('Silver medal. Gold takes {figure}', { figure: describeFigure(measure, targets.gold) })
      : t('Bronze medal. Silver takes {figure}', { figure: describeFigure(measure, targets.silver) });
  }

  /** The medal that a finished run has earned. */
  medalFor(day: string, { rules, state, labels }: Run): Medal | undefined {
    const summary = state.summary();
    const figure = figureOf(gameIn(this.context, rules.id).measure, summary);
    const isEarned = summary.outcome === 'won' && !labels.has('rewound');
    return isEarned ? medalOf({ ...this.resultOn(day, rules.id), outcome: 'won', figure }) : undefined;
  }

  private add(day: string, game: string, result: Partial<DailyResult>): void {
    this.context.stored.addDaily({ ...result, version: 1, id: `${day}-${game}`, order: dayNumber(day) });
  }
}
