import { html, nothing, render, type TemplateResult } from 'lit-html';
import { describeError } from '../../shell/app/describeError';
import { byId, setText } from '../../shell/page/dom';
import type { Page } from '../../shell/page/Page';
import { loadTimeline } from '../../shell/replay/loadTimeline';
import type { OpenGame } from '../../shell/session/OpenGame';
import type { RunRecord } from '../../sim/replay/record';
import type { Timeline } from '../../sim/replay/Timeline';
import type { WinWanted } from '../../sim/review/playout';
import { findRescue, type Rescue } from '../../sim/review/rescue';
import { Review, WAVES_TO_LAST } from '../../sim/review/Review';
import { formatClock } from '../../sim/state/ticks';
import { joinSentences, t } from '../../sim/text';
import { button } from '../../ui/html/controls';
import { gameIn, type MetagameContext } from '../context';
import type { StageFacts } from '../MetagameGame';
import { graph } from './graph';

/** The review of the run that is being watched, in the replay bar. It stores nothing, so it can be left at any time. */
export class ReviewPanel {
  private readonly lifetime = new AbortController();
  private readonly roots = { text: document.createElement('div'), graph: document.createElement('div') };
  private readonly record: RunRecord;
  private review: Review | undefined;
  private describeStage: ((facts: StageFacts) => string) | undefined;
  private isDone = false;
  /** The solver's run, while that is shown in place of the player's. */
  private solution: Timeline | undefined;
  private rescue: Rescue | undefined;
  /** What the solver is doing, or why it gave nothing. */
  private notice: { text: string; isBusy?: boolean } | undefined;

  constructor(
    private readonly context: MetagameContext,
    private readonly page: Page,
    private readonly game: OpenGame,
    private readonly timeline: Timeline,
  ) {
    const { session } = game;
    const { signal } = this.lifetime;
    this.record = timeline.toRecord();
    Object.assign(this.roots.text, { id: 'review', className: 'controls' });
    byId('replay').prepend(this.roots.text);
    byId('replay-where').prepend(this.roots.graph);
    session.onStart.listen(() => {
      if (session.timeline && [timeline, this.solution].includes(session.timeline)) this.render();
      else this.close();
    }, signal);
    game.closed.addEventListener('abort', () => this.close(), { signal });
    session.pause();
    this.render();
    this.followTick();
    this.attempt(() => this.run());
  }

  get isOpen(): boolean {
    return !this.lifetime.signal.aborted;
  }

  private close(): void {
    this.lifetime.abort();
    for (const root of Object.values(this.roots)) root.remove();
    setText('replay-take-over', t('Take over'));
  }

  private async run(): Promise<void> {
    const { record, timeline } = this;
    const { runJob } = this.context;
    const { signal } = this.lifetime;
    const openedAt = timeline.tick;
    const [survey, text] = await Promise.all([
      runJob((service) => service.survey(record.game, record), signal),
      gameIn(this.context, record.game).loadReviewText(),
    ]);
    const review = (this.review = new Review(survey));
    this.describeStage = (facts) => text.describeStage(facts);
    await review.run(
      (start, bot) => runJob((service) => service.playFrom(start, bot), signal),
      () => this.render(),
    );
    this.isDone = true;
    const { turn } = review;
    if (turn && timeline.tick === openedAt && !this.solution) this.seek(turn.from.tick);
  }

  private seek(tick: number): void {
    const { session } = this.game;
    if (this.solution) this.show(undefined);
    session.pause();
    session.seek(tick);
    this.page.app.screen?.drawSoon();
  }

  private show(solution: Timeline | undefined): void {
    this.solution = solution;
    this.game.session.showReplay(solution ?? this.timeline, !solution);
  }

  private attempt(work: () => Promise<void>, doing?: string): void {
    this.notice = doing === undefined ? undefined : { text: doing, isBusy: true };
    this.render();
    work()
      .catch((error: unknown) => (this.notice = { text: describeError(error) }))
      .finally(() => this.render());
  }

  private winFrom(wanted: WinWanted): Promise<RunRecord | undefined> {
    const { record } = this;
    return this.context.runJob(
      (service) => service.winFrom(record.game, record, wanted),
      this.lifetime.signal,
    );
  }

  private async watchWin(review: Review): Promise<void> {
    const wanted = review.winWanted(review.stageAt(this.timeline.tick));
    const record = await this.winFrom(wanted);
    const { services } = this.context;
    const solution =
      record && (await loadTimeline(services, this.timeline.run.rules, record, true, this.lifetime.signal));
    this.notice = record
      ? undefined
      : { text: t('The solver found no win from here. Try an earlier point.') };
    solution?.seek(wanted.tick);
    if (solution) this.show(solution);
  }

  private async sendRescue(review: Review): Promise<void> {
    this.rescue ??= await findRescue(review, this.record, (wanted) => this.winFrom(wanted));
    if (!this.rescue) {
      this.notice = {
        text: t('This defeat cannot be sent as a rescue: the solver found no win from any point in it.'),
      };
      return;
    }
    const { puzzle } = this.rescue;
    this.notice = undefined;
    this.seek(puzzle.rescue?.tick ?? 0);
    this.page.share.openRun(puzzle, this.timeline.run.rules, true, t('Can you save this?'));
  }

  /** The cursor, and the figure beside the title. */
  private followTick(): void {
    if (!this.isOpen) return;
    const { timeline, review, solution } = this;
    const { chance, secondsBehind: seconds } =
      review?.points.findLast(({ tick }) => tick <= timeline.tick) ?? {};
    const figure =
      seconds === undefined
        ? chance !== undefined && t('Chance: {chance, number, percent}', { chance })
        : t('{seconds, number} s {isBehind, select, true {behind} other {ahead}}', {
            seconds: Math.abs(Math.round(10 * seconds) / 10),
            isBehind: seconds >= 0,
          });
    setText(
      'replay-title',
      solution ? t('The solver’s run') : [t('Review'), figure].filter(Boolean).join(' · '),
    );
    this.roots.graph.style.setProperty('--at', `${(100 * timeline.tick) / (timeline.length || 1)}%`);
    requestAnimationFrame(() => this.followTick());
  }

  private render(): void {
    if (!this.isOpen) return;
    const { review, timeline, isDone, solution } = this;
    const turn = isDone ? review?.turn : undefined;
    setText('replay-take-over', solution ? t('Take over') : t('Retry from here'));
    this.roots.text.toggleAttribute('data-done', isDone);
    this.roots.graph.style.visibility = solution ? 'hidden' : '';
    render(
      graph(review?.points ?? [], turn, timeline.length, (tick) => this.seek(tick)),
      this.roots.graph,
    );
    render(this.template(), this.roots.text);
  }

  private template(): TemplateResult {
    const { review, notice, solution, timeline } = this;
    const disabled = !this.isDone || notice?.isBusy;
    const isRace = review?.survey.goal === 'race';
    const press = (work: (review: Review) => Promise<void>, doing: string) => (): unknown =>
      review && this.attempt(() => work(review), doing);
    const watch = press((review) => this.watchWin(review), t('The solver is playing on from here…'));
    const rescue = press(
      (review) => this.sendRescue(review),
      t('The solver is looking for the last point that it can win from…'),
    );
    return html`<div role="status">
        <b id="review-verdict">${this.verdict()}</b>
        <p id="review-note">${notice?.text ?? this.caveat()}</p>
      </div>
      <div class="row">
        ${
          solution
            ? button('review-back', t('Back to the review'), () => this.show(undefined))
            : button(
                'review-watch',
                isRace ? t('Watch a bot from here') : t('Watch a win from here'),
                watch,
                { disabled },
              )
        }
        ${timeline.end.outcome === 'lost' ? button('review-rescue', t('Send as a rescue'), rescue, { disabled }) : nothing}
      </div>`;
  }

  private verdict(): string {
    const { review, describeStage } = this;
    if (!review || !describeStage || !this.isDone) return t('Bots are playing on from points along the run…');
    const { turn, survey } = review;
    if (!turn)
      return survey.goal === 'race' && review.points.length > 1
        ? t('No time was lost that the bots can find.')
        : t('The bots found no win from any point in this run, so it has no turning point.');
    const { from, to } = turn;
    const after = survey.stages[to.stage]?.summary ?? survey.end;
    const facts = describeStage({ stage: review.stage(from.stage), after, state: this.timeline.run.state });
    if (to.secondsBehind === undefined) return facts;
    const values = {
      from: formatClock(from.tick),
      to: formatClock(to.tick),
      seconds: Math.round(10 * (to.secondsBehind - (from.secondsBehind ?? 0))) / 10,
      against: survey.authorSeconds ? 'author' : 'bots',
    };
    return joinSentences(
      t(
        'From {from} to {to} you lost {seconds, number} s to {against, select, author {the author} other {the bots}}.',
        values,
      ),
      facts,
    );
  }

  private caveat(): string {
    const { goal } = this.review?.survey ?? {};
    const turn = this.isDone ? this.review?.turn : undefined;
    if (goal === 'race') return t('The graph falls where time was lost. It is a bot’s estimate.');
    return joinSentences(
      turn &&
        t('The chance fell from {from, number, percent} to {to, number, percent}.', {
          from: turn.from.chance,
          to: turn.to.chance,
        }),
      goal === 'last'
        ? t('It is a bot’s estimate of lasting {waves} more waves.', { waves: WAVES_TO_LAST })
        : t('Chances to win are a bot’s estimate.'),
    );
  }
}
