import { html, nothing, type TemplateResult } from 'lit-html';
import { describeError } from '../../shell/app/describeError';
import { formatAddress } from '../../shell/app/routes';
import type { Listing } from '../../shell/game';
import { pageAddress } from '../../shell/menus/ShareDialog';
import { shareOffer } from '../../shell/menus/shareOffer';
import { copyText } from '../../shell/page/copyText';
import { elementOf } from '../../shell/page/dom';
import { unfinishedRuns } from '../../shell/saves/entries';
import { dailyLevelId } from '../../sim/levels/level';
import { t, type Text } from '../../sim/text';
import { button } from '../../ui/html/controls';
import { ICONS } from '../../ui/widgets/icons';
import { gameIn } from '../context';
import { pageHeader, type HomeContext, type HomePage } from '../home/HomePage';
import { describeFigure } from '../ranking';
import { calendar, formatDay } from './calendar';
import { medalOf } from './medals';
import { medalSign } from './medalSign';
import { resultLines } from './resultLines';

/** `#/daily`: one day's five levels, and the calendar. Without a day it follows today. */
export class DailyPage implements HomePage {
  readonly title = t('The daily set');
  private month: string | undefined;
  private shownDay = '';
  private twists: (readonly Text[])[] = [];
  private working = new AbortController();
  private copied: { text: string; note: string } | undefined;

  constructor(
    private readonly context: HomeContext,
    private chosen: string | undefined,
    private readonly left: AbortSignal,
  ) {
    left.addEventListener('abort', () => this.working.abort());
  }

  private get day(): string {
    return this.chosen ?? this.context.daily.today;
  }

  async prepare(): Promise<void> {
    const { day } = this;
    const { daily, games, render, services } = this.context;
    if (day === this.shownDay) return;
    const levels = await Promise.all(games.map(({ id }) => daily.levelOn(day, id)));
    if (day !== this.day || this.left.aborted) return;
    [this.shownDay, this.twists, this.copied] = [day, levels.map(({ twists }) => twists), undefined];
    this.working.abort();
    const { signal } = (this.working = new AbortController());
    for (const { id } of games)
      daily
        .findTargets(day, id, signal)
        .then(render, (error: unknown) => signal.aborted || services.tell(describeError(error)));
  }

  template(): TemplateResult {
    const { daily, listings, render } = this.context;
    const { shownDay: day, copied } = this;
    const { streak } = daily;
    return html`${pageHeader(this.title, streak > 0 ? t('{streak, plural, one {# day} other {# days}} in a row', { streak }) : '')}
      <div id="daily">
        <section>
          <h2 id="daily-day">${formatDay(day, { dateStyle: 'full' })}</h2>
          <ul>
            ${listings.map((listing, index) => this.row(listing, this.twists[index] ?? []))}
          </ul>
        </section>
        <aside>
          ${button('daily-copy', t('Copy the day’s result'), () => void this.copy(), { glyph: ICONS.share })}
          <p id="daily-note" role="status">${copied?.note}</p>
          <textarea
            id="daily-text"
            rows="8"
            readonly
            aria-label=${t('The day’s result')}
            ?hidden=${!copied}
            .value=${copied?.text ?? ''}
          ></textarea>
          ${calendar(daily, {
            month: this.month ?? day.slice(0, 7),
            chosen: day,
            turnTo: (month) => ((this.month = month), void render()),
            choose: (chosen) => this.choose(chosen),
          })}
          <p>
            ${t('Any win without a rewind earns bronze. Silver and gold come from how the game’s bots do on the level. A past day counts whenever you play it.')}
          </p>
        </aside>
      </div>`;
  }

  private row({ id, title, picture, accent }: Listing, twists: readonly Text[]): TemplateResult {
    const { daily, services } = this.context;
    const { measure } = gameIn(this.context, id);
    const level = dailyLevelId(this.shownDay);
    const result = daily.resultOn(this.shownDay, id);
    const { targets, figure, outcome } = result ?? {};
    const isUnfinished = unfinishedRuns(services.library.known(id)).some((entry) => entry.level === level);
    const facts = targets
      ? [
          t('Gold: {figure}', { figure: describeFigure(measure, targets.gold) }),
          targets.silver < targets.gold &&
            t('Silver: {figure}', { figure: describeFigure(measure, targets.silver) }),
        ]
      : [t('The bots are playing it…')];
    return html`<li style="--accent: ${accent}">
      <a id="daily-${id}" href=${formatAddress({ game: id, place: level })}>
        <img src=${picture} alt="" />
        <div>
          <h3>${t(title)} ${outcome === 'won' ? medalSign(medalOf(result)) : nothing}</h3>
          ${twists.map((twist) => html`<p class="twist">${t(twist)}</p>`)}
          <p class="facts">
            ${facts.filter(Boolean).map((fact) => html`<span>${fact}</span>`)}
            ${figure === undefined ? nothing : html`<b>${t('Your best: {result}', { result: describeFigure(measure, figure) })}</b>`}
          </p>
        </div>
        <span class="pill">${isUnfinished ? t('Continue') : outcome ? t('Again') : t('Play')}</span>
      </a>
    </li>`;
  }

  /** Looking through the calendar adds nothing to the history. */
  private choose(day: string): void {
    const { daily, router, render } = this.context;
    this.chosen = day === daily.today ? undefined : day;
    router.redirect({ game: 'daily', place: this.chosen });
    void render().then(() => document.getElementById('daily-day')?.scrollIntoView({ block: 'nearest' }));
  }

  private async copy(): Promise<void> {
    const { daily, listings, render } = this.context;
    const day = this.shownDay;
    const medals = daily.medalsOn(day);
    const { kind, text: link } = shareOffer(day, pageAddress(), 'daily');
    const games = listings.map(({ title }, index) => ({ title: t(title), medal: medals[index] }));
    const text = resultLines(
      day,
      games,
      day === daily.today ? daily.streak : 0,
      kind === 'link' ? link : undefined,
    );
    const { isCopied, note } = await copyText(text);
    this.copied = { text, note };
    await render();
    if (!isCopied) elementOf(HTMLTextAreaElement, 'daily-text').select();
  }
}
