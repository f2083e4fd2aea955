import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { LevelDocument } from '../../sim/levels/level';
import type { Summary } from '../../sim/state/GameState';
import { t } from '../../sim/text';
import { button } from '../../ui/html/controls';
import { ICONS } from '../../ui/widgets/icons';
import { setAt } from '../model/fields';
import { saveLevelFile, shareLevel } from '../shelf/shareLevel';
import { resultOf } from '../shelf/Shelf';
import type { PanelContext } from './PanelContext';

/** The level's title and author, whether it has been cleared, and the ways to send it. */
export class SharePanel {
  private sendsRun = true;

  constructor(private readonly context: PanelContext) {}

  template(): TemplateResult {
    const { editing, page, catalog, take, refresh } = this.context;
    const { clear, problems } = editing.draft;
    const disabled = problems.length > 0;
    const level = (): LevelDocument => ({ ...editing.level, ...(this.sendsRun && clear && { clear }) });
    return html`
      ${this.textField('name', t('Title'), 40)} ${this.textField('author', t('Your name'), 40)}
      ${this.textField('problem', t('What it asks of the player'), 200)}
      <p id="editor-clear" class="fact ${clear ? 'good' : ''}">
        ${
          disabled
            ? t('Mend the level’s problems first.')
            : clear
              ? t('You cleared it: {result}', { result: resultOf(catalog(), clear.summary as Summary).text })
              : t('Win a test from the start, and your run goes with the level as proof that it can be done.')
        }
      </p>
      ${
        clear
          ? html`<label class="flag">
              <input
                type="checkbox"
                .checked=${this.sendsRun}
                @change=${() => ((this.sendsRun = !this.sendsRun), refresh())}
              />
              <span>${t('Send my run with it, which makes the link longer')}</span>
            </label>`
          : nothing
      }
      <div class="row">
        ${button('editor-link', t('Link and QR code'), () => shareLevel(page.share, level()), { primary: true, disabled, glyph: ICONS.share })}
        ${button('editor-file', t('Save as a file'), () => saveLevelFile(level()), { disabled })}
        ${button('editor-shelve', t('Put it on my shelf'), () => void take(level()), { disabled })}
      </div>
    `;
  }

  /** Each letter is stored at once. Only the title is kept when it is empty. */
  private textField(field: 'name' | 'author' | 'problem', label: string, limit: number): TemplateResult {
    const { editing } = this.context;
    const value = editing.level[field] ?? '';
    const commit = ({ target }: Event): void => {
      const text = (target as HTMLInputElement).value.replace(/\s*\n\s*/g, ' ');
      editing.edit((level) => setAt(level, field, text || field === 'name' ? text : undefined), field);
    };
    return html`<label>
      <span>${label}</span>
      ${
        field === 'problem'
          ? html`<textarea
              id="editor-${field}"
              rows="3"
              dir="auto"
              maxlength=${limit}
              .value=${live(value)}
              @input=${commit}
            ></textarea>`
          : html`<input
              id="editor-${field}"
              type="text"
              autocomplete=${field === 'author' ? 'nickname' : 'off'}
              dir="auto"
              maxlength=${limit}
              .value=${live(value)}
              @input=${commit}
            />`
      }
    </label>`;
  }
}
