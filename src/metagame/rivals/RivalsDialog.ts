import { html, nothing, render, type TemplateResult } from 'lit-html';
import { describeError } from '../../shell/app/describeError';
import { levelName } from '../../shell/campaign/levelName';
import { describeLabels } from '../../shell/hud/describeStanding';
import type { Page } from '../../shell/page/Page';
import { PageDialog } from '../../shell/page/PageDialog';
import { compareRanks, type MetagameStore, type Rival } from '../../shell/saves/MetagameStore';
import type { OpenGame } from '../../shell/session/OpenGame';
import { readShared } from '../../sim/replay/sharing';
import { t } from '../../sim/text';
import { button, iconButton } from '../../ui/html/controls';
import { ICONS } from '../../ui/widgets/icons';
import { nameOf, tableOf, type RivalTables } from './RivalTables';

/** The table of the level that is on the screen. */
export class RivalsDialog {
  private readonly root = Object.assign(document.createElement('dialog'), {
    id: 'rivals',
    className: 'controls',
  });
  private readonly dialog: PageDialog;
  private removed: Rival | undefined;

  constructor(
    private readonly page: Page,
    private readonly stored: MetagameStore,
    private readonly tables: RivalTables,
  ) {
    this.root.setAttribute('aria-labelledby', 'rivals-title');
    document.body.append(this.root);
    this.dialog = new PageDialog(page.services.input.layers, this.root.id);
  }

  open(game: OpenGame): void {
    this.removed = undefined;
    this.render(game);
    this.dialog.open();
  }

  private render(game: OpenGame): void {
    const { run } = game.session;
    const rows = this.tables.rows(tableOf(run, game.catalog));
    const { removed } = this;
    const undo = (): void => (removed && this.stored.addRival(removed), this.open(game));
    const hasRivals = rows.some(({ isOwn }) => !isOwn);
    render(
      html`<header>
          <h2 id="rivals-title">${t('Rivals')} · <bdi>${levelName(run)}</bdi></h2>
          <form method="dialog">
            <button id="rivals-close" class="close" aria-label=${t('Close')}></button>
          </form>
        </header>
        ${
          hasRivals
            ? html`<ol id="rivals-table">
                ${rows.map((row) => this.row(game, row, rows))}
              </ol>`
            : html`<p>
                ${t('No rivals here yet. Open a run that a friend has shared, and it joins this table.')}
              </p>`
        }
        ${
          removed
            ? html`<div class="row" role="status">
                <p>${t('“{name}” is removed.', { name: nameOf(removed) })}</p>
                ${button('rivals-undo', t('Undo'), undo)}
              </div>`
            : nothing
        }
        <p>
          ${t('Every result here has been replayed on this device. A replay proves the result, but not who or what played it.')}
        </p>`,
      this.root,
    );
  }

  private row(game: OpenGame, rival: Rival, rows: readonly Rival[]): TemplateResult {
    const { app, services } = this.page;
    const { catalog, session } = game;
    const { summary, marks, seed, code, isOwn, rank } = rival;
    const hasSeeds = catalog.seeds?.[session.run.setup.origin.id] === 'random';
    const facts = [
      catalog.resultText.describeRun(summary),
      hasSeeds && t('seed {seed}', { seed: String(seed) }),
    ];
    const watch = (): void =>
      void readShared(code ?? '', t('That'))
        .then((json) => app.watchShared(json, services.tell))
        .catch((error: unknown) => services.tell(describeError(error)));
    const remove = (): void => {
      this.stored.rivals.remove((this.removed = rival).id);
      // The next row moves under the pointer.
      services.input.controlsChanged();
      this.render(game);
    };
    return html`<li class=${isOwn ? 'own' : ''}>
      <b class="place">${1 + rows.filter((other) => compareRanks(other.rank, rank) > 0).length}</b>
      <div>
        <bdi class="name">${nameOf(rival)}</bdi
        >${describeLabels(marks).map((mark) => html`<small>${mark}</small>`)}
        <p>${facts.filter(Boolean).join(' · ')}</p>
      </div>
      ${code ? button(undefined, t('Watch'), watch) : nothing}
      ${isOwn ? nothing : iconButton(undefined, t('Remove'), ICONS.close, remove)}
    </li>`;
  }
}
