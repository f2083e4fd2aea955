import { html, nothing, type TemplateResult } from 'lit-html';
import type { LevelDocument } from '../../sim/levels/level';
import { t } from '../../sim/text';
import type { Field } from '../model/fields';
import { figuresOf } from '../model/figures';
import { form } from './forms';
import type { PanelContext } from './PanelContext';

/** The game's own forms, and under them every figure of the level's tuning. */
export class RulesPanel {
  private showsFigures = false;
  private group = '';

  constructor(private readonly context: PanelContext) {}

  template(): TemplateResult {
    const { editing, refresh } = this.context;
    const toggle = ({ target }: Event): void => {
      this.showsFigures = (target as HTMLDetailsElement).open;
      refresh();
    };
    return html`
      ${editing.game.sections(editing.level, editing.focus).map(
        ({ title, rows }, index) =>
          html`<details class="box" ?open=${index < 2}>
            <summary>${title}</summary>
            ${form(rows, (change) => editing.edit(change))}
          </details>`,
      )}
      <details id="editor-figures" class="box" @toggle=${toggle}>
        <summary>${t('Every figure')}</summary>
        ${this.showsFigures ? this.figures() : nothing}
      </details>
    `;
  }

  private figures(): TemplateResult {
    const { editing, refresh } = this.context;
    const groups = figuresOf(editing.draft.rules, editing.level);
    const group = groups.has(this.group) ? this.group : ([...groups.keys()][0] ?? '');
    const choice: Field<LevelDocument> = {
      type: 'choice',
      label: t('Part'),
      value: group,
      options: [...groups.keys()].map((name) => ({ value: name, name: name || t('General') })),
      set: (_, value) => void (this.group = String(value)),
    };
    return html`
      <p class="hint">${t('These have the names that they have in a level file.')}</p>
      ${form([choice], (change) => (change(editing.level), refresh()))}
      <div class="figures">${form(groups.get(group) ?? [], (change) => editing.edit(change))}</div>
    `;
  }
}
