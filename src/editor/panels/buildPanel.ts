import { html, nothing, type TemplateResult } from 'lit-html';
import { t } from '../../sim/text';
import { button } from '../../ui/html/controls';
import type { Editing } from '../model/Editing';
import { form } from './forms';
import type { PanelContext } from './PanelContext';
import { picture } from './picture';
import { trackChoice } from './trackChoice';

function selectionCard(editing: Editing): TemplateResult | typeof nothing {
  const { selection } = editing;
  const [first] = selection;
  if (!first) return nothing;
  const isOne = selection.length === 1;
  return html`<div id="editor-selection" class="box">
    <div class="row" data-game-keys>
      <h2>${isOne ? first.name : t('{count} selected', { count: selection.length })}</h2>
      ${button('editor-move', t('Move'), () => editing.startPlacing('move'))}
      ${button('editor-copy', t('Copy'), () => editing.startPlacing('copy'))}
      ${button('editor-erase', t('Erase'), () => editing.eraseSelection())}
    </div>
    ${form((isOne && first.fields) || [], (change) => editing.edit(change))}
  </div>`;
}

/** The tools, whatever is selected, and the list of problems. */
export function buildPanel({ editing }: PanelContext): TemplateResult {
  const { tools, tool, draft } = editing;
  return html`
    <div class="tools" data-game-keys>
      ${tools.map(
        ({ id, name, hint, picture: source }) =>
          html`<button
            id="tool-${id}"
            aria-pressed=${id === tool.id}
            title=${hint}
            @click=${() => editing.chooseTool(id)}
          >
            ${picture(source)}<span>${name}</span>
          </button>`,
      )}
    </div>
    ${selectionCard(editing)} ${trackChoice(editing, true)}
    ${
      draft.problems.length > 1
        ? html`<ul id="editor-problems" class="problems">
            ${draft.problems.slice(0, 12).map(({ message }) => html`<li>${message}</li>`)}
          </ul>`
        : nothing
    }
    <p class="hint touch">${t('Two fingers slide and zoom the view.')}</p>
    <details class="keys">
      <summary>${t('Keys')}</summary>
      <p class="hint">
        ${t('1 to 0, Q and E choose a tool. Arrows move the cursor, Enter uses the tool there, and Space starts and ends a drag. Shift and an arrow moves the selection, C copies it and Delete erases it. Ctrl+Z undoes, and Ctrl+Y redoes. T tests, and Backspace returns. The wheel zooms, a right-drag slides, and F shows the whole board.')}
      </p>
    </details>
  `;
}
