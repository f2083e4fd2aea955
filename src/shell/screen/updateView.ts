import type { Speaker } from '../../platform/audio/Speaker';
import type { Point } from '../../sim/geometry/Route';
import type { AnyState } from '../../sim/state/GameState';
import type { GameView } from '../game';

/** How far to one side a sound at the screen's edge is. */
const WIDEST_PAN = 0.7;

interface Stereo {
  readonly speaker: Pick<Speaker, 'locate'>;
  readonly canvas: Pick<Element, 'clientWidth'>;
}

/** An event's place is itself, or its `from` or its `at`. One with none is heard from the middle. */
function panOf(event: unknown, { scene }: GameView, { clientWidth }: Stereo['canvas']): number {
  const { from, at } = event as { from?: Point; at?: Point | Point[] };
  const place = [event as Point, from, at].flat().find((point) => point?.x !== undefined);
  const across = place ? (2 * scene.screenPoint(place).x) / clientWidth - 1 : 0;
  return WIDEST_PAN * (Math.max(-1, Math.min(1, across)) || 0);
}

/** Hands the state's new events to each part of a view, and then moves each on. True if the picture has changed. */
export function updateView(
  view: GameView,
  state: AnyState,
  seconds: number,
  { speaker, canvas }: Stereo,
): boolean {
  const { scene, input, announcer, hud, dialogs } = view;
  const events = state.drainEvents();
  for (const timedEvent of events) {
    scene.react(timedEvent);
    hud.react?.(timedEvent.event);
    speaker.locate = () => panOf(timedEvent.event, view, canvas);
    announcer.announce(timedEvent.event);
  }
  speaker.locate = undefined;
  announcer.update(seconds);
  hud.update(seconds);
  for (const dialog of dialogs) dialog.update(seconds);
  return scene.update(seconds, input) || events.length > 0;
}

export function layOutView({ scene, hud, dialogs }: GameView): void {
  const playArea = hud.layOut();
  for (const dialog of dialogs) dialog.place?.(playArea);
  scene.fitInto(playArea);
}
