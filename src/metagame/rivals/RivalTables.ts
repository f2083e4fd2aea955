import type { Entry } from '../../shell/saves/entries';
import { compareRanks, type Rival } from '../../shell/saves/MetagameStore';
import type { LevelCatalog } from '../../shell/session/LevelCatalog';
import { isSetupOf, type BaseSetup } from '../../sim/levels/level';
import { encodeRun, LONGEST_LINK } from '../../sim/replay/sharing';
import type { Timeline } from '../../sim/replay/Timeline';
import type { Summary } from '../../sim/state/GameState';
import { hashData } from '../../sim/state/hash';
import type { Label, Run } from '../../sim/state/Run';
import { t } from '../../sim/text';
import { gameIn, type MetagameContext } from '../context';
import { rankOf } from '../ranking';

/** Without the characters that would hide it, or turn the text around it. */
export function cleanName(name = ''): string {
  return name.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu, ' ').trim();
}

export function nameOf({ name, isOwn }: Pick<Rival, 'name' | 'isOwn'>): string {
  return isOwn ? t('You') : name || t('A friend');
}

function isStandard({ level, setup, isOutdated }: Run): boolean {
  return !isOutdated && isSetupOf(level, setup);
}

/** A run file can claim any level's id, so any setup that this release would not make has a table of its own. */
export function tableOf(run: Run, { seeds }: LevelCatalog): string {
  const { rules, setup, recorded } = run;
  const { id, revision } = setup.origin;
  const level = isStandard(run)
    ? [id, revision, seeds?.[id] === 'daily' ? setup.seed : '']
    : [hashData({ ...setup, origin: id })];
  return [rules.id, recorded.rulesVersion, ...level].join(' ');
}

/** Each level's table of the runs that have been replayed on this device, with the player's own best. */
export class RivalTables {
  constructor(private readonly context: MetagameContext) {}

  /** The best first. Of two that are level, one without a mark leads. */
  rows(table: string): Rival[] {
    return this.context.stored.rivals
      .list()
      .filter((row) => row.table === table)
      .sort((a, b) => compareRanks(b.rank, a.rank) || a.marks.length - b.marks.length || a.order - b.order);
  }

  /** The one whose run was last opened. */
  latest(table: string): Rival | undefined {
    return this.context.stored.rivals.list().find((row) => row.table === table && !row.isOwn);
  }

  /** Whether it is one that was played on this device. */
  isOwn({ run, end }: Timeline): boolean {
    return this.savedRunsOn(run).some(
      ({ seed, summary }) => seed === run.setup.seed && hashData(summary) === hashData(end),
    );
  }

  /** For a finished run that has just been replayed as it claims. Each name keeps its best run for each set of marks. */
  async add(timeline: Timeline, catalog: LevelCatalog, signal: AbortSignal): Promise<Rival> {
    const { run, end } = timeline;
    const { stored, runJob } = this.context;
    const record = timeline.toRecord();
    const [code, isBot] = await Promise.all([
      encodeRun(record, run.rules),
      run.labels.has('bot') || runJob((service) => service.isPlayedByBot(record.game, record), signal),
    ]);
    const table = tableOf(run, catalog);
    const name = cleanName(record.player);
    const row = this.rowFor(
      table,
      run,
      end,
      [...run.labels, ...(isBot ? ['bot' as const] : [])],
      name || hashData(end),
    );
    const rival = {
      ...row,
      name,
      order: stored.rivals.nextOrder,
      code: code.length <= LONGEST_LINK ? code : undefined,
    };
    stored.addRival(rival);
    const hasOneSeed = !isStandard(run) || catalog.seeds?.[run.setup.origin.id] === 'daily';
    for (const { seed, summary, labels, outdated } of this.savedRunsOn(run))
      if (
        !outdated &&
        (!hasOneSeed || seed === run.setup.seed) &&
        labels.includes('custom') !== isStandard(run)
      )
        this.addOwn(table, { ...run, setup: { seed } }, summary, labels);
    return rival;
  }

  addOwn(table: string, run: RowRun, summary: Summary, labels: Iterable<Label>): void {
    const marks = [...labels];
    if (!marks.includes('bot'))
      this.context.stored.addRival({ ...this.rowFor(table, run, summary, marks, null), isOwn: true });
  }

  private savedRunsOn({ rules, setup }: Run): Entry[] {
    return this.context.services.library
      .known(rules.id)
      .filter(({ level, summary }) => level === setup.origin.id && summary.outcome !== 'playing');
  }

  private rowFor(
    table: string,
    { rules, setup }: RowRun,
    summary: Summary,
    labels: readonly Label[],
    owner: string | null,
  ): Rival {
    const marks = (['rewound', 'bot'] as const).filter((mark) => labels.includes(mark));
    return {
      version: 1,
      id: hashData([table, owner, marks]),
      order: 0,
      table,
      name: '',
      isOwn: false,
      marks,
      seed: setup.seed,
      summary,
      rank: rankOf(gameIn(this.context, rules.id).measure, summary),
    };
  }
}

type RowRun = Pick<Run, 'rules'> & { readonly setup: Pick<BaseSetup, 'seed'> };
