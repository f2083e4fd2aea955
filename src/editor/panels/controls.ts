import { html, nothing, type TemplateResult } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import type { Glyph } from '../../ui/widgets/icons';
import type { Picture } from '../GameEditor';

/** In CSS pixels, at the largest. */
const PICTURE_SIZE = 32;

export function icon({ stroke = '', fill = '' }: Glyph, color = 'currentcolor'): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true" style="color: ${color}">
    <path d=${fill} fill="currentcolor" />
    <path d=${fill + stroke} fill="none" />
  </svg>`;
}

export function picture(source: Picture): TemplateResult {
  if ('glyph' in source) return html`<i class="picture">${icon(source.glyph, source.color ?? '#ffffff')}</i>`;
  function paint(element: Element | undefined): void {
    if (!(element instanceof HTMLCanvasElement) || !('paint' in source)) return;
    element.width = element.height = Math.ceil(PICTURE_SIZE * devicePixelRatio);
    source.paint(element.getContext('2d') as CanvasRenderingContext2D, element.width);
  }
  return html`<i class="picture"><canvas ${ref(paint)}></canvas></i>`;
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
