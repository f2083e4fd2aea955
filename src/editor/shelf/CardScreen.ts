import { html, nothing, type TemplateResult } from 'lit-html';
import { grow } from '../../render/rect';
import { describeError } from '../../shell/app/describeError';
import type { Address } from '../../shell/app/routes';
import { startWorker } from '../../shell/page/longWork';
import type { GameScreen } from '../../shell/screen/GameScreen';
import type { Intent } from '../../shell/session/Intent';
import { recordOfClear } from '../../sim/levels/files';
import type { Clear, Level, LevelDocument } from '../../sim/levels/level';
import { customLevel } from '../../sim/levels/validate';
import { Run } from '../../sim/state/Run';
import { t, translateName } from '../../sim/text';
import { button, icon } from '../../ui/html/controls';
import { ICONS } from '../../ui/widgets/icons';
import type { WorkshopContext } from '../view/context';
import { PreviewScreen } from '../view/PreviewScreen';
import { shareLevel } from './shareLevel';
import { resultOf } from './Shelf';

/** What a friend sees of a level before they press Play. */
export class CardScreen extends PreviewScreen {
  private readonly document: LevelDocument;
  /** What became of replaying the author's run. */
  private check: { verified: boolean; text: string } | undefined;

  constructor(
    context: WorkshopContext,
    address: Address,
    private readonly id: string,
    document: LevelDocument,
  ) {
    super(context, address, document);
    this.document = context.shelf.find(id)?.level ?? document;
  }

  private get playable(): Level {
    return customLevel(this.game.catalog.rules, this.document);
  }

  protected showPreview(): void {
    this.game.session.showPreview(new Run(this.game.catalog.rules, this.playable.createSetup(1), ['custom']));
  }

  protected act(intent: Intent): void {
    if (intent.type === 'adopt' || intent.type === 'autoplay') this.leaveWith(intent.run, intent);
    else this.showPreview();
  }

  protected onScreen(screen: GameScreen): void {
    const { clear } = this.document;
    this.layer.keys = () => ({ Enter: () => this.play() });
    screen.framePreview((size) => grow({ x: 0, y: 0, ...size }, -12));
    if (clear) void this.verify(clear);
  }

  protected template(): TemplateResult {
    const { shelf, games, page, edit } = this.context;
    const { name, author, problem, game, clear } = this.document;
    const { best } = shelf.find(this.id) ?? {};
    const title = games.listingOf(game)?.title;
    const { check } = this;
    return html`
      <header id="editor-bar">
        <a class="button" href="#/workshop">${icon(ICONS.back)}${t('Workshop')}</a>
      </header>
      <aside id="editor-panel" class="level-card">
        <p>${title && t(title)}</p>
        <h1 id="level-title" dir="auto">${translateName(name) || t('Untitled')}</h1>
        ${author ? html`<p id="level-author">${t('By')} <bdi>${author}</bdi></p>` : nothing}
        ${problem ? html`<p class="problem" dir="auto">${translateName(problem)}</p>` : nothing}
        <p id="level-clear" class="fact ${check?.verified ? 'good' : ''}" role="status">
          ${check?.text ?? (clear ? t('Replaying the author’s run…') : t('It comes with no winning run.'))}
        </p>
        <p id="level-best" class="fact">
          ${best ? t('Your best: {result}', { result: best.text }) : t('It is on your shelf. You have no result on it yet.')}
        </p>
        ${button('level-play', this.game.unfinishedRun(this.id) ? t('Continue') : t('Play'), () => this.play(), { primary: true, glyph: ICONS.play })}
        <div class="row">
          ${button('level-remix', t('Remix'), () => edit(this.document), { glyph: ICONS.pencil })}
          ${button('level-share', t('Share'), () => shareLevel(page.share, this.document), { glyph: ICONS.share })}
          ${
            clear && check?.verified
              ? button(
                  'level-watch',
                  t('Watch the author'),
                  () => this.watch('shared', () => recordOfClear(this.playable, clear)),
                  { glyph: ICONS.film },
                )
              : nothing
          }
        </div>
        <p class="hint">${t('To answer with a run of your own, choose Share run in the game’s menu.')}</p>
      </aside>
    `;
  }

  private play(): void {
    this.context.page.app.router.go({ game: this.document.game, place: this.id });
  }

  /** A run from outside may be of any size, so it is played in a worker. */
  private async verify(clear: Clear): Promise<void> {
    const done = new AbortController();
    this.lifetime.signal.addEventListener('abort', () => done.abort());
    try {
      const record = recordOfClear(this.playable, clear);
      const { service, failed } = await startWorker(done.signal);
      const { ok, summary } = await Promise.race([failed, service.verify(this.document.game, record)]);
      const verified = ok && summary.outcome === 'won';
      const text = verified
        ? t('Cleared by its author, as a replay here has verified: {result}', {
            result: resultOf(this.game.catalog, summary).text,
          })
        : t('The author’s run does not win when it is replayed here.');
      this.check = { verified, text };
    } catch (error) {
      this.check = {
        verified: false,
        text: t('The author’s run cannot be checked. {cause}', { cause: describeError(error) }),
      };
    }
    done.abort();
    this.render();
  }
}
