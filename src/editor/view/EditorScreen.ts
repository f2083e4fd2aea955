import { html, nothing, type TemplateResult } from 'lit-html';
import { bindingFor } from '../../platform/input/keys';
import { elementOf } from '../../shell/page/dom';
import type { GameScreen } from '../../shell/screen/GameScreen';
import type { Intent } from '../../shell/session/Intent';
import { type LevelDocument, type Origin, createSetup, customLevelId } from '../../sim/levels/level';
import { Run } from '../../sim/state/Run';
import { t, translateName } from '../../sim/text';
import { button, icon, iconButton } from '../../ui/html/controls';
import { ICONS } from '../../ui/widgets/icons';
import type { Editing } from '../model/Editing';
import { Panels } from '../panels/Panels';
import { statusLine } from '../panels/statusLine';
import type { Rater } from '../rating/Rater';
import { BoardInput } from './BoardInput';
import type { WorkshopContext } from './context';
import { Marks } from './Marks';
import { PreviewScreen } from './PreviewScreen';
import { Projection } from './Projection';
import { TestPlay } from './TestPlay';

const UNDO = { stroke: 'M9 6 4.5 10.5 9 15M4.5 10.5H15a4.5 4.5 0 0 1 0 9h-3' };
const REDO = { stroke: 'M15 6l4.5 4.5L15 15M19.5 10.5H9a4.5 4.5 0 0 0 0 9h3' };
const PREVIEW_ORIGIN = { id: customLevelId('0'.repeat(16)), revision: 1 };

/** `#/editor/<game>`: the draft on its game's scene, with the tools and forms beside it. */
export class EditorScreen extends PreviewScreen {
  private readonly panels: Panels;
  private board: { input: BoardInput; marks: Marks } | undefined;
  private testPlay: TestPlay | undefined;
  /** The level that the scene shows, as text. */
  private shown = '';
  private isDrawDue = false;

  constructor(
    context: WorkshopContext,
    private readonly editing: Editing,
    private readonly rater: Rater,
    starter: () => LevelDocument,
  ) {
    super(context, { game: 'editor', place: editing.level.game }, editing.level);
    const { signal } = this.lifetime;
    this.panels = new Panels({
      ...context,
      editing,
      rater,
      starter,
      catalog: () => this.game.catalog,
      refresh: () => this.render(),
      test: (from) => this.startTest(from),
      watch: (getRecord) => this.watch('bot', getRecord),
    });
    editing.onChange.listen(() => this.isPreview && this.followEdit(), signal);
    rater.onChange.listen(() => this.isPreview && this.render(), signal);
    signal.addEventListener('abort', () => rater.allow(false));
  }

  isTesting({ id }: Origin): boolean {
    return id === customLevelId(this.editing.draft.hash) || id === this.testPlay?.run?.setup.origin.id;
  }

  protected showPreview(): void {
    const { rules } = this.editing.draft;
    const level = this.editing.preview;
    this.shown = JSON.stringify({ ...level, name: '', author: '', problem: '' });
    this.game.session.showPreview(new Run(rules, createSetup(rules, level, 1, PREVIEW_ORIGIN), ['custom']));
  }

  protected act(intent: Intent): void {
    const { testPlay } = this;
    if (intent.type === 'adopt' || intent.type === 'autoplay') {
      if (this.isTesting(intent.run.setup.origin)) testPlay?.show(intent.run);
      else if (intent.run.setup.origin.id === PREVIEW_ORIGIN.id) this.startTest();
      else this.leaveWith(intent.run, intent);
    } else if (testPlay?.run) testPlay.show(intent.type === 'restart' ? testPlay.run.again() : testPlay.run);
    else this.showPreview();
  }

  protected onScreen(screen: GameScreen): void {
    const { editing } = this;
    const { signal } = this.lifetime;
    const projection = new Projection(editing, screen.view.scene);
    const reframe = (): void => {
      screen.framePreview((size) => input.areaOn(size));
      this.render();
    };
    const input = new BoardInput(editing, projection, {
      reframe,
      redraw: () => this.drawMarks(),
      takeFocus: () => screen.canvas.focus(),
    });
    this.board = {
      input,
      marks: new Marks(elementOf(HTMLCanvasElement, 'editor-marks'), editing, projection),
    };
    this.testPlay = new TestPlay(
      editing,
      this.game,
      this.context.page.services.input.layers,
      () => this.showPreview(),
      signal,
    );
    this.layer.handlerAt = () => input.pointer;
    this.layer.keys = () => ({ ...input.keys, t: () => this.startTest() });

    screen.canvas.tabIndex = 0;
    const drawn = screen.scene.onAfterRenderObservable.add(() => this.drawMarks());
    signal.addEventListener('abort', () => {
      drawn.remove();
      screen.canvas.removeAttribute('tabindex');
    });
    window.addEventListener('keydown', (event) => this.onShortcut(event), { signal });
    reframe();
  }

  protected override followMode(): void {
    super.followMode();
    this.rater.allow(this.isPreview);
  }

  protected override render(): void {
    super.render();
    this.drawMarks();
  }

  protected template(): TemplateResult {
    const { editing, panels, testPlay, board } = this;
    const { draft } = editing;
    const skips = testPlay?.skips;
    return html`
      <header id="editor-bar" data-game-keys>
        <a
          id="editor-home"
          class="button"
          href="#/workshop"
          aria-label=${t('Workshop')}
          title=${t('Workshop')}
          >${icon(ICONS.back)}</a
        >
        <button
          id="editor-levels"
          class="title"
          title=${t('New, remix or open a draft')}
          @click=${() => panels.show('levels')}
        >
          ${icon(ICONS.menu)}<span dir="auto">${translateName(draft.level.name) || t('Untitled')}</span>
        </button>
        ${iconButton('editor-undo', t('Undo'), UNDO, () => this.undo(), !draft.canUndo)}
        ${iconButton('editor-redo', t('Redo'), REDO, () => this.redo(), !draft.canRedo)}
        ${button('editor-test', t('Test'), () => this.startTest(), { primary: true, glyph: ICONS.play })}
      </header>
      <div id="editor-board">
        <canvas id="editor-marks"></canvas>
        ${board?.input.isZoomed ? iconButton('editor-frame', t('Show the whole board'), ICONS.frame, () => board.input.resetView()) : nothing}
        ${statusLine(editing, panels.tab === 'build')}
      </div>
      <aside id="editor-panel">${panels.template()}</aside>
      <footer id="editor-test-bar" data-game-keys>
        <span>${skips ? t('Testing from {start}', { start: skips }) : t('Testing your draft')}</span>
        ${button('editor-stop', t('Back to the editor'), () => testPlay?.stop(), { glyph: ICONS.pencil })}
      </footer>
    `;
  }

  private startTest(from?: Parameters<TestPlay['start']>[0]): void {
    this.editing.stroke = undefined;
    // Space and Enter must go to the game, and not press this button again.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const refusal = this.testPlay?.start(from);
    if (refusal !== undefined) this.editing.refuse(refusal);
  }

  private followEdit(): void {
    const isSame =
      this.shown === JSON.stringify({ ...this.editing.preview, name: '', author: '', problem: '' });
    if (isSame) this.render();
    else this.showPreview();
  }

  private undo(): void {
    this.editing.refusal = undefined;
    this.editing.draft.undo();
  }

  private redo(): void {
    this.editing.refusal = undefined;
    this.editing.draft.redo();
  }

  /** The input router leaves every key with Ctrl to the browser. A text field keeps its own undo and clipboard. */
  private onShortcut(event: KeyboardEvent): void {
    const { editing } = this;
    const { key, code, shiftKey, ctrlKey, metaKey, altKey, target } = event;
    const isTyping = target instanceof Element && target.matches('textarea, input[type=text]');
    if (
      !(ctrlKey || metaKey) ||
      altKey ||
      isTyping ||
      !this.isPreview ||
      document.querySelector('dialog[open]')
    )
      return;
    const shortcuts: Record<string, () => void> = {
      z: () => (shiftKey ? this.redo() : this.undo()),
      y: () => this.redo(),
      c: () => editing.startPlacing('copy'),
      x: () => editing.startPlacing('move'),
      v: () => this.paste(),
    };
    const name = bindingFor({ key, code, shiftKey, ctrlKey: false, metaKey: false, altKey }, shortcuts);
    if (name) event.preventDefault();
    shortcuts[name ?? '']?.();
  }

  private paste(): void {
    const { editing } = this;
    const pointed = this.board?.input.pointed;
    editing.startPlacing(editing.placing ?? 'copy');
    if (!pointed || !editing.placing) return;
    editing.begin(pointed);
    editing.finish();
  }

  /** Once, however many things ask for it in one task. */
  private drawMarks(): void {
    if (this.isDrawDue) return;
    this.isDrawDue = true;
    queueMicrotask(() => {
      this.isDrawDue = false;
      if (!this.isPreview || this.lifetime.signal.aborted) return;
      this.board?.marks.draw(
        this.board.input.pointed,
        this.panels.tab === 'rate' ? this.rater.findings.runs : [],
      );
    });
  }
}
