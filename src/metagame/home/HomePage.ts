import { html, type TemplateResult } from 'lit-html';
import type { Router } from '../../shell/app/Router';
import type { Listing } from '../../shell/game';
import { t } from '../../sim/text';
import { icon } from '../../ui/html/controls';
import { ICONS } from '../../ui/widgets/icons';
import type { Achievements } from '../achievements/Achievements';
import type { MetagameContext } from '../context';
import type { DailySet } from '../daily/DailySet';

export interface HomeContext extends MetagameContext {
  readonly listings: readonly Listing[];
  readonly router: Router;
  readonly daily: DailySet;
  readonly achievements: Achievements;
  /** Draws the page that is up again. */
  readonly render: () => Promise<void>;
}

/** The launcher, or a page beside it. They are plain HTML, and so appear before the engine has loaded. */
export interface HomePage {
  readonly title: string;
  /** Before each drawing. */
  prepare?(): Promise<void>;
  template(): TemplateResult;
}

export function pageHeader(title: string, aside: string): TemplateResult {
  return html`<header>
    <a id="home-back" class="button" href="#/">${icon(ICONS.back)}${t('All games')}</a>
    <h1>${title}</h1>
    <p id="home-count">${aside}</p>
  </header>`;
}
