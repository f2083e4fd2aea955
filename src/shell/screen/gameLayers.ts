import type { KeyBindings } from '../../platform/input/keys';
import type { InputLayer } from '../../platform/input/LayerStack';
import type { Overlay } from '../../ui/Overlay';
import { Focus } from '../../ui/widgets/Focus';
import type { GameInput } from '../game';

export interface ShellKeys {
  /** They give way to the game's own. */
  readonly always: KeyBindings;
  /** Undefined unless a replay is up. */
  readonly replay: () => KeyBindings | undefined;
}

/** Adds an open game's input layers. From the top down: a replay's keys, the HUD, the board, the shell's keys. */
export function addGameLayers(overlay: Overlay, game: GameInput, shell: ShellKeys, until: AbortSignal): void {
  const { input } = overlay;
  const focus = new Focus(overlay, overlay.root);
  const { Tab, Space, Enter, NumpadEnter, ArrowUp, ArrowDown, ArrowLeft, ArrowRight } = focus.keys;
  const arrows = { ArrowUp, ArrowDown, ArrowLeft, ArrowRight };
  const focusKeys = { ...arrows, Space, Enter, NumpadEnter, Escape: () => focus.clear() };
  const layers: InputLayer[] = [
    { keys: () => ({ Tab, ...shell.always, ...overlay.globalKeys }) },
    { keys: () => game.keys, handlerAt: () => game.pointer, readsStick: () => game.readsStick },
    {
      keys: () => (focus.isSet ? focusKeys : {}),
      handlerAt: (point) => overlay.handlerAt(point),
      readsStick: () => (focus.isSet ? false : undefined),
    },
    { keys: () => shell.replay() ?? {}, readsStick: () => shell.replay() && false },
  ];
  input.layers.addAtBottom(layers, until);

  input.layers.onChange.listen(() => focus.clear(), until);
  input.onPress.listen((target) => {
    if (target) focus.clear();
    if (target !== game.pointer) game.pressedElsewhere?.();
  }, until);
  input.onKeyUp.listen((code) => game.keyUp?.(code), until);
  input.onInterrupt.listen(() => game.interrupt?.(), until);
}
