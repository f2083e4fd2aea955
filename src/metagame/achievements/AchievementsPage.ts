import { html, nothing, type TemplateResult } from 'lit-html';
import { dateLocale } from '../../shell/page/language';
import { t } from '../../sim/text';
import { icon } from '../../ui/html/controls';
import type { Glyph } from '../../ui/widgets/icons';
import { gameIn } from '../context';
import { pageHeader, type HomeContext, type HomePage } from '../home/HomePage';
import type { Achievement } from '../MetagameGame';
import { sharedAchievements } from './Achievements';

export const TROPHY: Glyph = {
  stroke: 'M8 4.5h8V10a4 4 0 0 1-8 0zM8 6.5H4.5q0 4.5 3.6 4.5M16 6.5h3.5q0 4.5-3.6 4.5M12 14v5.5M8.5 19.5h7',
};

/** `#/achievements`. None is hidden, so that each is something to try. */
export class AchievementsPage implements HomePage {
  readonly title = t('Achievements');

  constructor(private readonly context: HomeContext) {}

  template(): TemplateResult {
    const { listings, achievements } = this.context;
    const [earned, most] = [achievements.earned.length, achievements.all.length];
    return html`${pageHeader(this.title, t('{earned} of {most} earned', { earned, most }))}
      <p>
        ${t('A game’s own achievements need a run that you played yourself, without rewinding, on one of its own levels.')}
      </p>
      <div id="achievements">
        ${listings.map(({ id, title, accent }) => this.group(t(title), accent, gameIn(this.context, id).feats))}
        ${this.group(t('In any game'), '#b9a7ff', sharedAchievements())}
      </div>`;
  }

  private group(title: string, accent: string, list: readonly Achievement[]): TemplateResult {
    const row = ({ id, name, text }: Achievement): TemplateResult => {
      const date = this.context.achievements
        .earnedAt(id)
        ?.toLocaleDateString(dateLocale(), { dateStyle: 'medium' });
      return html`<li id="achievement-${id}" class=${date ? 'earned' : ''}>
        ${icon(TROPHY)}
        <div>
          <h3>${t(name)} ${date ? html`<small>${t('Earned {date}', { date })}</small>` : nothing}</h3>
          <p>${t(text)}</p>
        </div>
      </li>`;
    };
    return html`<section style="--accent: ${accent}">
      <h2>${title}</h2>
      <ul>
        ${list.map(row)}
      </ul>
    </section>`;
  }
}
