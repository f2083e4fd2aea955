import { html, nothing, type TemplateResult } from 'lit-html';
import { formatAddress } from '../../shell/app/routes';
import { levelsWon } from '../../shell/campaign/results';
import type { Listing } from '../../shell/game';
import { unfinishedRuns, type Entry } from '../../shell/saves/entries';
import { dayOfLevel } from '../../sim/levels/level';
import { t } from '../../sim/text';
import { icon } from '../../ui/html/controls';
import { ICONS, type Glyph } from '../../ui/widgets/icons';
import { TROPHY } from '../achievements/AchievementsPage';
import { gameIn } from '../context';
import { formatDay } from '../daily/calendar';
import { medalSign } from '../daily/medalSign';
import type { HomeContext, HomePage } from './HomePage';

const CALENDAR: Glyph = { stroke: 'M4.5 6.5h15v13h-15zM4.5 10.5h15M8.5 4v4M15.5 4v4M9 15l2 2 4-3.5' };

function addressOf({ game, level }: Entry): string {
  return formatAddress({ game, place: level });
}

function tile(
  id: string,
  href: string,
  glyph: Glyph,
  title: string,
  line: string,
  end: unknown = nothing,
): TemplateResult {
  return html`<a id=${id} class="tile" href=${href}>
    ${icon(glyph)}
    <div>
      <h2>${title}</h2>
      <p>${line}</p>
    </div>
    ${end}
  </a>`;
}

/** The run to continue, today's set, the games with their campaigns, and the Workshop. All of it is links. */
export class Launcher implements HomePage {
  readonly title = t('Pathguard');

  constructor(private readonly context: HomeContext) {}

  template(): TemplateResult {
    const { listings, services, achievements } = this.context;
    const unfinished = unfinishedRuns(services.library.known(), services.options.seed);
    const [earned, most] = [achievements.earned.length, achievements.all.length];
    return html`
      <div class="tiles">${this.continueTile(unfinished[0])}${this.dailyTile()}</div>
      <nav id="cards" aria-label=${t('Games')}>
        ${listings.map((listing) => this.card(listing, unfinished))}
      </nav>
      <div class="tiles">
        ${tile('open-workshop', '#/workshop', ICONS.pencil, t('Workshop'), t('Make a level, have bots rate it, and send it as a link.'))}
        ${tile('open-achievements', '#/achievements', TROPHY, t('Achievements'), t('{earned} of {most} earned', { earned, most }))}
      </div>
    `;
  }

  private continueTile(entry: Entry | undefined): unknown {
    const listing = this.context.listings.find(({ id }) => id === entry?.game);
    if (!entry || !listing) return nothing;
    const day = dayOfLevel(entry.level);
    const course = day ? `${t('The daily set')} · ${day}` : entry.course;
    return html`<a
      id="home-continue"
      class="tile"
      href=${addressOf(entry)}
      style="--accent: ${listing.accent}"
    >
      <img src=${listing.picture} alt="" />
      <div>
        <h2>${t(listing.title)}</h2>
        <p><bdi>${course}</bdi> · ${entry.result}</p>
      </div>
      <span class="pill">${t('Continue')}</span>
    </a>`;
  }

  private dailyTile(): TemplateResult {
    const { daily } = this.context;
    const { today, streak } = daily;
    const line = [
      formatDay(today, { month: 'short', day: 'numeric' }),
      streak > 1 ? t('{streak, plural, one {# day} other {# days}} in a row', { streak }) : t('five levels'),
    ];
    const medals = html`<span class="medals">${daily.medalsOn(today).map(medalSign)}</span>`;
    return tile('open-daily', '#/daily', CALENDAR, t('Today’s set'), line.join(' · '), medals);
  }

  private card(listing: Listing, unfinished: readonly Entry[]): TemplateResult {
    const { id, title, line, picture, accent, resultText } = listing;
    const { campaign, rest } = gameIn(this.context, id);
    const results = this.context.services.progress.resultsOf(id);
    const won = levelsWon(
      Object.fromEntries(Object.entries(results).filter(([level]) => campaign.idPattern.test(level))),
    );
    const link = (isCampaign: boolean): TemplateResult => {
      const entry = unfinished.find(
        ({ game, level, summary }) =>
          game === id &&
          !dayOfLevel(level) &&
          (listing.campaign?.hasRun(summary) ?? campaign.idPattern.test(level)) === isCampaign,
      );
      const progress = isCampaign
        ? (campaign.describe?.(results) ??
          (won > 0 ? t('{won} of {most} won', { won, most: campaign.levels }) : ''))
        : resultText.describe(results);
      return html`<a
        id="${isCampaign ? 'campaign' : 'play'}-${id}"
        href=${entry ? addressOf(entry) : formatAddress({ game: id, place: isCampaign ? 'campaign' : undefined })}
        style=${isCampaign ? `--won: ${won / campaign.levels}` : nothing}
      >
        ${isCampaign ? html`<img src=${picture} alt="" />` : nothing}
        <div>
          <h2>${t(isCampaign ? title : rest)}</h2>
          ${entry ? html`<p class="unfinished"><bdi>${entry.course}</bdi> · ${entry.result}</p>` : isCampaign ? html`<p class="line">${t(line)}</p>` : nothing}
        </div>
        <footer>
          <span>${progress}</span>
          <span class="pill">${entry ? t('Continue') : isCampaign ? t('Campaign') : t('Play')}</span>
        </footer>
      </a>`;
    };
    return html`<div class="card" style="--accent: ${accent}">${link(true)}${link(false)}</div>`;
  }
}
