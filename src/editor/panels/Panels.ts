import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { msg, t } from '../../sim/text';
import { buildPanel } from './buildPanel';
import { LevelsPanel } from './LevelsPanel';
import type { PanelContext } from './PanelContext';
import { RatePanel } from './RatePanel';
import { RulesPanel } from './RulesPanel';
import { SharePanel } from './SharePanel';
import { WavesPanel } from './WavesPanel';

const TABS = {
  build: msg('Build'),
  waves: msg('Waves'),
  rules: msg('Rules'),
  rate: msg('Rate'),
  share: msg('Share'),
};
type Tab = keyof typeof TABS | 'levels';

/** The tabs beside the board. */
export class Panels {
  private chosen: Tab = 'build';
  private readonly panels: Record<Tab, { template(): TemplateResult }>;

  constructor(private readonly context: PanelContext) {
    this.panels = {
      build: { template: () => buildPanel(context) },
      waves: new WavesPanel(context, () => this.show('rate')),
      rules: new RulesPanel(context),
      rate: new RatePanel(context),
      share: new SharePanel(context),
      levels: new LevelsPanel(context),
    };
  }

  get tab(): Tab {
    return this.chosen === 'waves' && !this.context.editing.timeline ? 'rules' : this.chosen;
  }

  show(tab: Tab): void {
    const { rater, editing } = this.context;
    this.chosen = tab === 'levels' && this.chosen === tab ? 'build' : tab;
    if (tab === 'rate') rater.start();
    // A tool that cannot be seen should not be in hand.
    if (this.chosen !== 'build') editing.chooseTool('select');
    this.context.refresh();
  }

  template(): TemplateResult {
    const { editing, rater } = this.context;
    const { tab } = this;
    const tabs = (Object.keys(TABS) as (keyof typeof TABS)[]).filter(
      (name) => name !== 'waves' || editing.timeline,
    );
    const difficulty = rater.isComplete && rater.rating?.difficulty;
    return html`
      <nav data-game-keys>
        ${tabs.map(
          (name) =>
            html`<button id="editor-${name}" aria-pressed=${name === tab} @click=${() => this.show(name)}>
              ${t(TABS[name])}${name === 'rate' && difficulty ? html`<b>${difficulty}</b>` : nothing}
            </button>`,
        )}
      </nav>
      ${keyed(tab, html`<section data-tab=${tab}>${this.panels[tab].template()}</section>`)}
    `;
  }
}
