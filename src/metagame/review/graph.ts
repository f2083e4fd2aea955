import { html, nothing, svg, type TemplateResult } from 'lit-html';
import type { ReviewPoint, Turn } from '../../sim/review/Review';

/** A press within this many CSS pixels of a point goes to that point. */
const SNAP_PIXELS = 14;

/** From 0 at the bottom to 1 at the top. Losing time goes down, as losing chances does. */
function heightsOf(points: readonly ReviewPoint[]): number[] {
  const times = points.flatMap(({ secondsBehind }) => secondsBehind ?? []);
  const [least, most] = [Math.min(0, ...times), Math.max(1, ...times)];
  return points.map(({ chance, secondsBehind }) =>
    secondsBehind === undefined ? chance : (most - secondsBehind) / (most - least),
  );
}

/** It lies over the timeline's slider, and a press or a drag on it seeks too. */
export function graph(
  points: readonly ReviewPoint[],
  turn: Turn | undefined,
  length: number,
  seek: (tick: number) => void,
): TemplateResult {
  const heights = heightsOf(points);
  const across = (tick: number): number => (100 * tick) / (length || 1);
  const spots = points.map(({ tick }, index) => [across(tick), 100 * (1 - (heights[index] ?? 0))] as const);
  const line = spots.join(' ');
  const onPointer = ({ buttons, clientX, currentTarget }: PointerEvent): void => {
    if (buttons !== 1) return;
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const tick = (length * (clientX - left)) / width;
    const [nearest] = points
      .map((point) => point.tick)
      .sort((a, b) => Math.abs(a - tick) - Math.abs(b - tick));
    seek(nearest !== undefined && (width * Math.abs(nearest - tick)) / length < SNAP_PIXELS ? nearest : tick);
  };
  return html`<div id="review-graph" aria-hidden="true" @pointerdown=${onPointer} @pointermove=${onPointer}>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      ${turn ? svg`<rect x=${across(turn.from.tick)} width=${across(turn.to.tick - turn.from.tick)} height="100" />` : nothing}
      <path d="M0 50H100" />
      ${spots.length > 1 ? svg`<polygon points="${spots[0]?.[0]},100 ${line} ${spots.at(-1)?.[0]},100" />` : nothing}
      <polyline points=${line} />
    </svg>
    ${spots.map(([x, y], index) => html`<i class=${points[index]?.stage === turn?.from.stage ? 'turn' : ''} style="left: ${x}%; top: ${y}%"></i>`)}
  </div>`;
}
