import type { Collection } from '../../platform/storage/Collection';
import type { Router } from '../../shell/app/Router';
import { isBetter, type Best, type Shelved } from '../../shell/saves/LevelStore';
import type { LevelCatalog } from '../../shell/session/LevelCatalog';
import type { OpenGame } from '../../shell/session/OpenGame';
import { isSetupOf, customLevelId, type Level, type LevelDocument } from '../../sim/levels/level';
import { customLevel, hashOfPlay, validate } from '../../sim/levels/validate';
import type { Summary } from '../../sim/state/GameState';
import type { Run } from '../../sim/state/Run';
import { formatClock } from '../../sim/state/ticks';
import { t } from '../../sim/text';
import type { WorkshopGame } from '../GameEditor';

export function resultOf(catalog: LevelCatalog, summary: Summary): Best {
  const result = catalog.resultText.describeRun(summary);
  // A race words its own time.
  const text = 'seconds' in summary ? result : `${result} · ${formatClock(summary.tick)}`;
  return { won: summary.outcome === 'won', score: catalog.scoreOf(summary), text };
}

/** Whether the player played all of it, on this very level. */
export function isOwnRunOn(level: Level, { labels, setup }: Run): boolean {
  return !labels.has('bot') && !labels.has('rewound') && isSetupOf(level, setup);
}

/** The levels that the player has been sent or has opened, with their best on each, and the examples. */
export class Shelf {
  private readonly examples: readonly Shelved[];
  private readonly watched = new WeakSet<OpenGame>();

  constructor(
    private readonly stored: Collection<Shelved>,
    games: readonly WorkshopGame[],
    private readonly router: Pick<Router, 'go'>,
  ) {
    this.examples = games.map(({ example: level }) => ({
      version: 1,
      id: customLevelId(hashOfPlay(level)),
      order: 0,
      level,
    }));
  }

  /** The one last opened comes first. */
  list(): Shelved[] {
    const own = this.stored.list();
    return [...own, ...this.examples.filter(({ id }) => !own.some((other) => other.id === id))];
  }

  find(id: string, game?: string): Shelved | undefined {
    const found = this.stored.get(id) ?? this.examples.find((example) => example.id === id);
    return game === undefined || found?.level.game === game ? found : undefined;
  }

  isExample(id: string): boolean {
    return this.examples.some((example) => example.id === id);
  }

  /** A level that plays as one already there takes its place, and keeps the player's best. */
  add(level: LevelDocument): Shelved {
    const id = customLevelId(hashOfPlay(level));
    const known = this.stored.get(id);
    // The short form of a link leaves out the author's run.
    const clear = level.clear ?? (known?.level.author === level.author ? known?.level.clear : undefined);
    const shelved: Shelved = {
      savedAt: Date.now(),
      ...known,
      version: 1,
      id,
      order: this.stored.nextOrder,
      level: { ...level, ...(clear && { clear }) },
    };
    this.stored.put(shelved);
    return shelved;
  }

  /** Returns the way to put it back. */
  remove(shelved: Shelved): () => void {
    this.stored.remove(shelved.id);
    return () => void this.stored.put(shelved);
  }

  /** Lets an open game start runs on one of the levels, and keeps the player's best there. */
  handTo(game: OpenGame, id: string): void {
    const { rules } = game.catalog;
    const { level } = this.find(id, game.id) ?? {};
    if (!level || game.opener.shelved.has(id) || validate(rules, level).length > 0) return;
    game.opener.shelved.set(id, customLevel(rules, level));
    if (!this.watched.has(game)) this.watch(game);
  }

  private watch(game: OpenGame): void {
    const { session, catalog } = game;
    let note: string | undefined;
    const shelvedLevel = (): Level | undefined =>
      session.mode === 'playing' && !session.isTest && this.find(session.run.setup.origin.id)
        ? game.opener.shelved.get(session.run.setup.origin.id)
        : undefined;
    this.watched.add(game);
    session.onStart.listen(() => {
      const { id } = session.run.setup.origin;
      if (!session.run.over) note = undefined;
      if (shelvedLevel())
        session.customEnding = {
          exitText: t('Level'),
          exit: () => this.router.go({ game: 'level', place: id }),
          describe: () => note,
        };
    });
    session.onTick.listen(() => {
      const level = session.ended && shelvedLevel();
      if (level) note = this.keep(level, session.run, catalog);
    });
  }

  /** Returns what the ending should say of it. */
  private keep(level: Level, run: Run, catalog: LevelCatalog): string | undefined {
    const shelved = this.find(run.setup.origin.id);
    if (!shelved) return undefined;
    if (!isOwnRunOn(level, run))
      return run.labels.has('rewound') ? t('Rewound, so it sets no record') : undefined;
    const best = resultOf(catalog, run.state.summary());
    if (!isBetter(best, shelved.best)) return t('Your best: {result}', { result: shelved.best?.text ?? '' });
    this.stored.put({ ...shelved, best });
    return t('Your best yet. It is kept on your shelf.');
  }
}
