import { html, nothing, type TemplateResult } from 'lit-html';
import { dateLocale } from '../../shell/page/language';
import { addDays } from '../../sim/levels/daily';
import { t } from '../../sim/text';
import { iconButton } from '../../ui/html/controls';
import { ICONS } from '../../ui/widgets/icons';
import { FIRST_DAY, type DailySet } from './DailySet';
import { medalSign } from './medalSign';

const A_MONDAY = '2024-01-01';

export function formatDay(day: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(dateLocale(), { ...options, timeZone: 'UTC' });
}

export interface CalendarOptions {
  /** Such as 2027-01. */
  readonly month: string;
  readonly chosen: string;
  turnTo(month: string): void;
  choose(day: string): void;
}

/** One month, with each day's five medals. Weeks begin on Monday. */
export function calendar(daily: DailySet, options: CalendarOptions): TemplateResult {
  const { month, chosen } = options;
  const first = `${month}-01`;
  const days = Array.from({ length: 31 }, (_, index) => addDays(first, index)).filter((day) =>
    day.startsWith(month),
  );
  const turn = (
    id: string,
    name: string,
    glyph: typeof ICONS.back,
    to: string,
    isOpen: boolean,
  ): TemplateResult => iconButton(id, name, glyph, () => isOpen && options.turnTo(to.slice(0, 7)), !isOpen);
  const cell = (day: string, index: number): TemplateResult =>
    html`<button
      id="daily-${day}"
      class=${day === daily.today ? 'today' : ''}
      style=${index === 0 ? `grid-column: ${((new Date(first).getUTCDay() + 6) % 7) + 1}` : nothing}
      aria-current=${day === chosen ? 'date' : nothing}
      ?disabled=${!daily.isOpen(day)}
      @click=${() => options.choose(day)}
    >
      ${index + 1}<span>${daily.medalsOn(day).filter(Boolean).map(medalSign)}</span>
    </button>`;
  return html`<section id="daily-calendar" aria-label=${t('Calendar')}>
    <header>
      ${turn('daily-earlier', t('Earlier month'), ICONS.back, addDays(first, -1), first > FIRST_DAY)}
      <h2>${formatDay(first, { month: 'long', year: 'numeric' })}</h2>
      ${turn('daily-later', t('Later month'), ICONS.forward, addDays(first, 31), month < daily.today.slice(0, 7))}
    </header>
    <div>
      ${Array.from({ length: 7 }, (_, index) => html`<p>${formatDay(addDays(A_MONDAY, index), { weekday: 'short' })}</p>`)}
      ${days.map(cell)}
    </div>
  </section>`;
}
