import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { t } from '../../sim/text';
import { button, iconButton } from '../../ui/html/controls';
import { ICONS } from '../../ui/widgets/icons';
import type { Change, Field, Row } from '../model/fields';
import { picture } from './picture';

/** Makes a change, or says why it cannot be made. */
export type Apply<Level> = (change: Change<Level>) => unknown;

type Of<Level, Type> = Extract<Field<Level>, { type: Type }>;

function numberField<Level>(field: Of<Level, 'number'>, apply: Apply<Level>): TemplateResult {
  const { label, value, min = -Infinity, max = Infinity, step } = field;
  function commit({ target }: Event): void {
    const input = target as HTMLInputElement;
    const next = input.valueAsNumber;
    // If the change is made, the form is drawn again with it.
    input.value = String(value);
    apply((level) => {
      if (Number.isNaN(next)) return t('{label} needs a number.', { label });
      if (next < min || next > max) return t('{label} is from {min} to {max}.', { label, min, max });
      return step || Number.isInteger(next)
        ? field.set(level, next)
        : t('{label} needs a whole number.', { label });
    });
  }
  // Not `live`, or a bot's result that arrives while the author is typing would wipe out the digits.
  return html`<label>
    <span>${label}</span>
    <input
      type="number"
      step=${step ? 'any' : 1}
      min=${field.min ?? nothing}
      max=${field.max ?? nothing}
      .value=${String(value)}
      @change=${commit}
    />
  </label>`;
}

function choiceField<Level>(field: Of<Level, 'choice'>, apply: Apply<Level>): TemplateResult {
  const { label, options, value } = field;
  const chosen = options.findIndex((option) => option.value === value);
  function commit({ target }: Event): void {
    const select = target as HTMLSelectElement;
    const next = options[select.selectedIndex]?.value;
    select.selectedIndex = chosen;
    apply((level) => field.set(level, next));
  }
  return html`<label>
    <span>${label}</span>
    <select aria-label=${label} @change=${commit}>
      ${options.map(({ name }, index) => html`<option .selected=${live(index === chosen)}>${name}</option>`)}
    </select>
  </label>`;
}

function togglesField<Level>(field: Of<Level, 'toggles'>, apply: Apply<Level>): TemplateResult {
  const { label, options, value } = field;
  const toggled = (id: string): string[] =>
    value.includes(id) ? value.filter((other) => other !== id) : [...value, id];
  return html`<fieldset>
    <legend>${label}</legend>
    ${options.map(
      (option) =>
        html`<button
          type="button"
          aria-pressed=${value.includes(option.value)}
          title=${option.hint ?? nothing}
          @click=${() => apply((level) => field.set(level, toggled(option.value)))}
        >
          ${option.picture ? picture(option.picture) : nothing}${option.name}
        </button>`,
    )}
  </fieldset>`;
}

function fieldTemplate<Level>(field: Field<Level>, apply: Apply<Level>): TemplateResult {
  switch (field.type) {
    case 'number':
      return numberField(field, apply);
    case 'choice':
      return choiceField(field, apply);
    case 'toggles':
      return togglesField(field, apply);
    case 'flag':
      return html`<label class="flag">
        <input
          type="checkbox"
          .checked=${live(field.value)}
          @change=${() => apply((level) => field.set(level, !field.value))}
        />
        <span>${field.label}</span>
      </label>`;
    case 'action':
      return field.isRemoval
        ? iconButton(undefined, field.label, ICONS.close, () => apply(field.change))
        : button(undefined, field.label, () => apply(field.change));
    case 'note':
      return html`<p class="hint">${field.label}</p>`;
  }
}

export function form<Level>(rows: readonly Row<Level>[], apply: Apply<Level>): TemplateResult[] {
  return rows.map(
    (row) => html`<div class="row">${[row].flat().map((field) => fieldTemplate(field, apply))}</div>`,
  );
}
