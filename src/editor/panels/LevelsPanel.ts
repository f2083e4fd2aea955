import { html, nothing, type TemplateResult } from 'lit-html';
import { describeError } from '../../shell/app/describeError';
import type { StoredDraft } from '../../shell/saves/LevelStore';
import { PACKS, type Level, type Pack } from '../../sim/levels/level';
import { msg, t, translateName, type Text } from '../../sim/text';
import { button } from '../../ui/html/controls';
import { ICONS } from '../../ui/widgets/icons';
import type { PanelContext } from './PanelContext';

const PACK_NAMES: Record<Pack, Text> = {
  original: msg('Remix an original level'),
  campaign: msg('Remix a campaign level'),
  extra: msg('Remix an extra'),
};

/** A new level, one of this game's other drafts, or a shipped level to remix. The open draft is kept whichever it is. */
export class LevelsPanel {
  private shipped: readonly Level[] | undefined;
  /** Read once, since a draft can be large. */
  private others: readonly StoredDraft[] = [];

  constructor(private readonly context: PanelContext) {}

  template(): TemplateResult {
    const { edit, openDraft, starter } = this.context;
    if (!this.shipped) void this.load();
    const list = (title: string, buttons: TemplateResult[]): TemplateResult | typeof nothing =>
      buttons.length > 0
        ? html`<h2>${title}</h2>
            <div class="choices">${buttons}</div>`
        : nothing;
    return html`
      <div class="row">
        ${button('editor-new', t('New level'), () => edit(starter()), { primary: true, glyph: ICONS.plus })}
      </div>
      <p class="hint">${t('Every draft is kept as you work. The Workshop’s page lists them all.')}</p>
      ${list(
        t('Your other drafts'),
        this.others.map((draft) =>
          button(undefined, translateName(draft.level.name) || t('Untitled'), () => openDraft(draft)),
        ),
      )}
      ${PACKS.map((pack) =>
        list(
          t(PACK_NAMES[pack]),
          (this.shipped ?? [])
            .filter((level) => level.pack === pack)
            .map(({ id, document }) =>
              button(`remix-${id}`, translateName(document.name), () => edit(document)),
            ),
        ),
      )}
    `;
  }

  private async load(): Promise<void> {
    const { games, drafts, editing, refresh } = this.context;
    const { game } = editing.level;
    this.shipped = [];
    this.others = drafts
      .list()
      .filter(({ id, level, edited }) => edited && level.game === game && id !== editing.draft.id);
    this.shipped = await games
      .shippedLevels(game)
      .catch((error: unknown) => (editing.refuse(describeError(error)), []));
    refresh();
  }
}
