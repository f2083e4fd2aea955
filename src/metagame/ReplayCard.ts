import { html, nothing, render, type TemplateResult } from 'lit-html';
import { describeError } from '../shell/app/describeError';
import { describeLabels } from '../shell/hud/describeStanding';
import { byId } from '../shell/page/dom';
import type { OpenGame } from '../shell/session/OpenGame';
import type { Timeline } from '../sim/replay/Timeline';
import { t } from '../sim/text';
import { button } from '../ui/html/controls';
import { gameIn, type MetagameContext } from './context';
import { cleanName, nameOf, type RivalTables } from './rivals/RivalTables';

export interface CardContext extends MetagameContext {
  readonly tables: RivalTables;
  readonly review: (game: OpenGame) => void;
  readonly openRivals: (game: OpenGame) => void;
}

/** A line above the replay bar for a saved or shared run: whose it is and that it is verified, or the rescue that it asks for. */
export class ReplayCard {
  private readonly root = Object.assign(document.createElement('div'), {
    id: 'replay-card',
    className: 'controls',
  });
  private shown = new AbortController();

  constructor(
    private readonly context: CardContext,
    private readonly game: OpenGame,
  ) {
    game.session.onStart.listen(() => this.show());
    game.closed.addEventListener('abort', () => this.hide());
    this.show();
  }

  hide(): void {
    this.shown.abort();
    this.root.remove();
  }

  private show(): void {
    const { session, replays } = this.game;
    const { timeline } = session;
    this.hide();
    this.shown = new AbortController();
    if (!timeline || document.getElementById('review')) return;
    const isShared = replays.source === 'shared' && !this.game.workshopAddress;
    const isOver = timeline.end.outcome !== 'playing';
    if (isShared && timeline.run.recorded.rescue && !timeline.divergence) this.showRescue(timeline);
    else if (isShared && isOver) void this.showRival(timeline, this.shown.signal);
    else if (replays.source === 'library' && this.canReview(timeline))
      this.fill(this.resultOf(timeline), '', this.reviewButton(timeline));
  }

  private async showRival(timeline: Timeline, signal: AbortSignal): Promise<void> {
    const { tables, openRivals } = this.context;
    const isOwn = tables.isOwn(timeline);
    const title = html`<bdi>${nameOf({ name: cleanName(timeline.toRecord().player), isOwn })}</bdi> ·
      ${this.resultOf(timeline)}`;
    const buttons = html`${this.reviewButton(timeline)}${button('replay-rivals', t('Rivals'), () => openRivals(this.game))}`;
    if (timeline.divergence)
      return this.fill(title, t('It does not play as it claims, so it joins no table.'), nothing);
    if (isOwn) return this.fill(title, t('It was played on this device.'), buttons);
    this.fill(title, t('Verified by replay.'), buttons);
    // The run joins its table even if the player moves on at once.
    const line = await tables
      .add(timeline, this.game.catalog, new AbortController().signal)
      .then(
        ({ marks }) =>
          [t('Verified by replay, and added to this level’s table'), ...describeLabels(marks)].join(' · '),
        describeError,
      );
    if (!signal.aborted) this.fill(title, line, buttons);
  }

  private showRescue(timeline: Timeline): void {
    const { session, replays } = this.game;
    const { end, run, length } = timeline;
    const { tick = 0, goalWave } = run.recorded.rescue ?? {};
    const name = nameOf({ name: cleanName(timeline.toRecord().player), isOwn: false });
    session.seek(tick);
    if (length > tick) {
      const isSaved = end.outcome === 'won' || Number(end.wave) >= (goalWave ?? Infinity);
      const title = isSaved ? t('{name} saved it!', { name }) : t('{name} tried to save it', { name });
      return this.fill(
        title,
        t('{result}. Verified by replay.', { result: this.resultOf(timeline) }),
        nothing,
      );
    }
    const accept = (): void => {
      session.seek(length);
      // The run's own briefing takes the place of the usual notice.
      replays.takeOver('');
    };
    session.pause();
    this.fill(
      t('Can you save this?'),
      goalWave
        ? t('{name} lost from here. The solver can still get to wave {wave}.', { name, wave: goalWave })
        : t('{name} lost from here. The solver can still win.', { name }),
      button('rescue-accept', t('Try to save it'), accept, { primary: true }),
    );
  }

  private canReview({ end }: Timeline): boolean {
    return (
      end.outcome === 'lost' ||
      (end.outcome === 'won' && gameIn(this.context, this.game.id).measure.won === 'seconds')
    );
  }

  private reviewButton(timeline: Timeline): unknown {
    return this.canReview(timeline)
      ? button('replay-review', t('Review'), () => this.context.review(this.game))
      : nothing;
  }

  private resultOf({ end }: Timeline): string {
    return this.game.catalog.resultText.describeRun(end);
  }

  private fill(title: TemplateResult | string, line: string, buttons: unknown): void {
    render(
      html`<div role="status">
          <b>${title}</b>
          <p>${line}</p>
        </div>
        <div class="row">${buttons}</div>`,
      this.root,
    );
    if (!this.root.isConnected) byId('replay').prepend(this.root);
  }
}
