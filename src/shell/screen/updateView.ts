import type { AnyState } from '../../sim/state/GameState';
import type { GameView } from '../game';

/** Hands the state's new events to each part of a view, and then moves each on. True if the picture has changed. */
export function updateView(view: GameView, state: AnyState, seconds: number): boolean {
  const { scene, input, announcer, hud, dialogs } = view;
  const events = state.drainEvents();
  for (const timedEvent of events) {
    scene.react(timedEvent);
    hud.react?.(timedEvent.event);
    announcer.announce(timedEvent.event);
  }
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
