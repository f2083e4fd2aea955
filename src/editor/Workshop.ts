import { describeError } from '../shell/app/describeError';
import { parseAddress } from '../shell/app/routes';
import type { Workshop as ShellWorkshop } from '../shell/app/Workshop';
import { BotPool } from '../shell/page/BotPool';
import type { Page } from '../shell/page/Page';
import { LevelStore, type StoredDraft } from '../shell/saves/LevelStore';
import type { Intent } from '../shell/session/Intent';
import { encodeLevel } from '../sim/levels/files';
import { isCustomLevelId, type LevelDocument } from '../sim/levels/level';
import { isLevelFile } from '../sim/replay/record';
import { LONGEST_LINK, readShared } from '../sim/replay/sharing';
import type { Run } from '../sim/state/Run';
import { t } from '../sim/text';
import { addStyles } from '../ui/html/styles';
import type { WorkshopGame } from './GameEditor';
import { GameLoader } from './GameLoader';
import { Draft, startDraft, copyOf } from './model/Draft';
import { Editing } from './model/Editing';
import { tidy } from './model/tidy';
import { Rater } from './rating/Rater';
import { CardScreen } from './shelf/CardScreen';
import { Shelf } from './shelf/Shelf';
import { WorkshopPage } from './shelf/WorkshopPage';
import type { WorkshopContext } from './view/context';
import editorStyles from './view/editor.css';
import { EditorScreen } from './view/EditorScreen';
import type { PreviewScreen } from './view/PreviewScreen';
import workshopStyles from './view/workshop.css';

/** Opens the Workshop's addresses: its page, the editor, and a player's level. */
export class Workshop implements ShellWorkshop {
  private readonly context: WorkshopContext;
  private readonly pool = new BotPool();
  /** By draft, so that a history outlasts a visit to another address. */
  private readonly editings: { editing: Editing; rater: Rater }[] = [];
  private screen: PreviewScreen | undefined;
  private workshopPage: WorkshopPage | undefined;

  constructor(page: Page, games: readonly WorkshopGame[]) {
    const levels = LevelStore.of(page.services.store);
    this.context = {
      page,
      drafts: levels.drafts,
      games: new GameLoader(page, games),
      shelf: new Shelf(levels.shelf, games, page.app.router),
      edit: (level) => this.edit(level),
      openDraft: (draft) => this.openDraft(draft),
      take: (json) => this.take(json),
    };
    addStyles(workshopStyles, editorStyles);
  }

  async open(hash: string, intent: Intent | undefined, signal: AbortSignal): Promise<void> {
    const { game: route, place } = parseAddress(hash);
    const { page } = this.context;
    if (intent && intent.type !== 'reload' && this.screen?.address.game === route)
      return this.screen?.follow(intent, signal);
    this.leave();
    const screen = await this.screenAt(route, place, hash).catch((error: unknown) => {
      if (error instanceof Error && error.name === 'ChunkLoadError') throw error;
      return describeError(error);
    });
    if (signal.aborted) return;
    if (typeof screen === 'object') return (this.screen = screen).open(signal);
    page.app.closeGame();
    page.app.router.redirect({ game: 'workshop' });
    this.workshopPage = new WorkshopPage(this.context, screen);
  }

  leave(): void {
    this.screen?.close();
    this.workshopPage?.close();
    this.screen = this.workshopPage = undefined;
    this.pool.rest();
  }

  async take(json: unknown): Promise<void> {
    const { games, shelf, page } = this.context;
    page.app.router.go({ game: 'level', place: shelf.add(await games.read(json)).id });
  }

  remix({ level, setup: { origin }, rules }: Run): void {
    const { shelf, page } = this.context;
    if (this.screen instanceof EditorScreen && this.screen.isTesting(origin))
      return page.app.router.go(this.screen.address);
    const document =
      level?.document ??
      shelf.find(origin.id, rules.id)?.level ??
      page.app.game?.opener.shelved.get(origin.id)?.document;
    if (document) this.edit(document);
    else page.services.tell(t('A run does not hold all of its level. Ask for the level’s own link or file.'));
  }

  findShelved(game: string, id: string): ReturnType<ShellWorkshop['findShelved']> {
    const { shelf, games } = this.context;
    const { level } = shelf.find(id, game) ?? {};
    return level && { part: games.partOf(level), handTo: (open) => shelf.handTo(open, id) };
  }

  private edit(level: LevelDocument): void {
    startDraft(this.context.drafts, level);
    this.context.page.app.router.go({ game: 'editor', place: level.game });
  }

  /** The editor's address opens whichever of its game's drafts was opened last. */
  private openDraft(draft: StoredDraft): void {
    const { drafts, page } = this.context;
    drafts.put({ ...draft, ...drafts.get(draft.id), order: drafts.nextOrder });
    page.app.router.go({ game: 'editor', place: draft.level.game });
  }

  /** Undefined for the Workshop's own page. Rejects, in words for the player, if there is no such thing. */
  private async screenAt(
    route: string | undefined,
    place: string | undefined,
    hash: string,
  ): Promise<PreviewScreen | undefined> {
    if (route === 'level') return this.cardAt(place ?? '', hash);
    return route === 'editor' && place ? this.editorFor(place) : undefined;
  }

  private async cardAt(place: string, hash: string): Promise<CardScreen> {
    const { games, shelf } = this.context;
    const isShelved = isCustomLevelId(place);
    const json = isShelved ? shelf.find(place)?.level : await readShared(hash, t('This link'));
    if (!json) throw new RangeError(t('That level is not in this browser. Open its link or its file again.'));
    if (!isLevelFile(json)) throw new TypeError(t('That is a run, not a level'));
    const level = await games.read(json);
    // People pass on what the address bar shows, so that is always the whole link.
    const code = await encodeLevel(level);
    const address = {
      game: 'level',
      place: code.length < LONGEST_LINK ? code : await encodeLevel({ ...level, clear: undefined }),
    };
    return new CardScreen(this.context, address, shelf.add(level).id, level);
  }

  private async editorFor(id: string): Promise<EditorScreen> {
    const { games, drafts, page } = this.context;
    const { editorFor, starter } = await games.find(id).load();
    const latest = (): ReturnType<typeof drafts.get> => drafts.list().find(({ level }) => level.game === id);
    const last = latest();
    const damage = last && tidy((await games.load(last.level)).rules, copyOf(last.level));
    if (damage)
      page.services.tell(
        t('Your last draft cannot be opened, and is kept as it is. {cause}', { cause: damage }),
      );
    if (!last || damage) startDraft(drafts, starter());
    const stored = latest() as NonNullable<typeof last>;
    const { rules } = await games.load(stored.level);
    let open = this.editings.find(({ editing: { draft } }) => draft.id === stored.id && !draft.isStale);
    if (!open) {
      const editor = editorFor(stored.level);
      const editing = new Editing(new Draft(rules, drafts, stored, editor.pars !== undefined), editor);
      this.editings.push((open = { editing, rater: new Rater(editing, this.pool) }));
    }
    return new EditorScreen(this.context, open.editing, open.rater, starter);
  }
}
