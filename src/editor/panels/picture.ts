import { html, type TemplateResult } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import { icon } from '../../ui/html/controls';
import type { Picture } from '../GameEditor';

/** In CSS pixels, at the largest. */
const PICTURE_SIZE = 32;

export function picture(source: Picture): TemplateResult {
  if ('glyph' in source) return html`<i class="picture">${icon(source.glyph, source.color ?? '#ffffff')}</i>`;
  function paint(element: Element | undefined): void {
    if (!(element instanceof HTMLCanvasElement) || !('paint' in source)) return;
    element.width = element.height = Math.ceil(PICTURE_SIZE * devicePixelRatio);
    source.paint(element.getContext('2d') as CanvasRenderingContext2D, element.width);
  }
  return html`<i class="picture"><canvas ${ref(paint)}></canvas></i>`;
}
