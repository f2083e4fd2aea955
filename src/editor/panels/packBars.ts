import { html, type TemplateResult } from 'lit-html';
import { clamp } from '../../render/motion';
import { t } from '../../sim/text';
import type { Editing } from '../model/Editing';
import { endOf, type Pack, type Timeline } from '../model/timeline';
import { picture } from './picture';

const LEAST_BAR_PIXELS = 64;
const ROW_PIXELS = 48;
const RULER_PIXELS = 20;
/** A press that moves less than this only chooses the pack. */
const DRAG_PIXELS = 6;

/** Each pack takes the first row where it overlaps nothing. */
function rowsOf(spans: readonly { left: number; width: number }[]): number[] {
  const rows: number[] = [];
  for (const [index, { left, width }] of spans.entries()) {
    const overlaps = (row: number): boolean =>
      spans
        .slice(0, index)
        .some(
          (other, at) => rows[at] === row && other.left < left + width && left < other.left + other.width,
        );
    let row = 0;
    while (overlaps(row)) row++;
    rows.push(row);
  }
  return rows;
}

/** One wave's packs as bars along its seconds. A bar is dragged, or moved with the arrows, to change when it comes. */
export function packBars(
  editing: Editing,
  timeline: Timeline<never>,
  packs: readonly Pack[],
): TemplateResult {
  const { kinds, lanes, most, isContinuous } = timeline;
  const { wave } = editing.focus;
  const [pixelsPerSecond, tickSeconds] = isContinuous ? [5, 15] : [12, 5];
  const spans = packs.map((pack) => ({
    left: pack.seconds * pixelsPerSecond,
    width: Math.max(
      LEAST_BAR_PIXELS + 16 * Number(lanes.length > 1),
      (endOf(pack) - pack.seconds) * pixelsPerSecond,
    ),
  }));
  const rows = rowsOf(spans);
  const width = Math.max(
    isContinuous ? most.seconds * pixelsPerSecond : 280,
    ...spans.map((span) => span.left + span.width + 40),
  );

  function shift(index: number, seconds: number): void {
    editing.editWaves((waves) => {
      const pack = waves[wave]?.packs[index];
      if (pack) pack.seconds = clamp(Math.round(2 * (pack.seconds + seconds)) / 2, 0, most.seconds);
    });
    editing.setFocus({}, index);
  }

  function drag(index: number, press: PointerEvent): void {
    const bar = press.currentTarget as HTMLElement;
    const ended = new AbortController();
    const { signal } = ended;
    bar.setPointerCapture(press.pointerId);
    bar.addEventListener(
      'pointermove',
      ({ clientX }) => (bar.style.translate = `${clientX - press.clientX}px`),
      { signal },
    );
    bar.addEventListener('lostpointercapture', () => ((bar.style.translate = ''), ended.abort()), { signal });
    bar.addEventListener(
      'pointerup',
      ({ clientX }) =>
        Math.abs(clientX - press.clientX) > DRAG_PIXELS &&
        shift(index, (clientX - press.clientX) / pixelsPerSecond),
      { signal },
    );
  }

  function nudge(index: number, event: KeyboardEvent): void {
    const seconds = { ArrowLeft: -1, ArrowRight: 1 }[event.code];
    if (!seconds) return;
    event.preventDefault();
    shift(index, seconds);
  }

  function bar(pack: Pack, index: number): TemplateResult {
    const kind = kinds.find(({ id }) => id === pack.kind);
    const lane = lanes.length > 1 ? lanes.find(({ id }) => id === pack.lane)?.name : '';
    const name = t('{count} × {name}, at {seconds} s', {
      count: pack.count,
      name: kind?.name ?? pack.kind,
      seconds: pack.seconds,
    });
    const top = RULER_PIXELS + ROW_PIXELS * (rows[index] ?? 0);
    return html`<button
      class="pack"
      aria-pressed=${index === editing.pack}
      aria-label=${name}
      title=${name}
      style="left: ${spans[index]?.left}px; width: ${spans[index]?.width}px; top: ${top}px"
      @click=${() => editing.setFocus({}, index)}
      @pointerdown=${(press: PointerEvent) => drag(index, press)}
      @keydown=${(event: KeyboardEvent) => nudge(index, event)}
    >
      ${kind && picture(kind.picture)}${pack.count}<small>${lane}</small>
    </button>`;
  }

  const ticks = Array.from(
    { length: Math.ceil((width - 30) / pixelsPerSecond / tickSeconds) },
    (_, index) => index * tickSeconds,
  );
  return html`<div id="editor-timeline">
    <div style="width: ${width}px; height: ${RULER_PIXELS + ROW_PIXELS * (Math.max(0, ...rows) + 1)}px">
      ${ticks.map((seconds) => html`<i class="tick" style="left: ${seconds * pixelsPerSecond}px">${t('{seconds} s', { seconds })}</i>`)}
      ${packs.map(bar)}
    </div>
  </div>`;
}
