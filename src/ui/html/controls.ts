import { html, nothing, type TemplateResult } from 'lit-html';
import type { Glyph } from '../widgets/icons';

// For HTML inside an element of the class `controls`, which `controls.css` styles.

export function icon({ stroke = '', fill = '' }: Glyph, color = 'currentcolor'): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true" style="color: ${color}">
    <path d=${fill} fill="currentcolor" />
    <path d=${fill + stroke} fill="none" />
  </svg>`;
}

export function button(
  id: string | undefined,
  text: string,
  onPress: () => void,
  { primary = false, disabled = false, glyph }: { primary?: boolean; disabled?: boolean; glyph?: Glyph } = {},
): TemplateResult {
  return html`<button
    id=${id ?? nothing}
    type="button"
    class=${primary ? 'primary' : ''}
    ?disabled=${disabled}
    @click=${onPress}
  >
    ${glyph ? icon(glyph) : nothing}${text}
  </button>`;
}

export function iconButton(
  id: string | undefined,
  name: string,
  glyph: Glyph,
  onPress: () => void,
  disabled = false,
): TemplateResult {
  return html`<button
    id=${id ?? nothing}
    type="button"
    aria-label=${name}
    title=${name}
    aria-disabled=${disabled}
    @click=${onPress}
  >
    ${icon(glyph)}
  </button>`;
}
