import { bindKeys, type KeyBindings } from '../../platform/input/keys';
import { Focus } from '../../ui/widgets/Focus';
import type { GameView, Host } from '../game';

/** Decides who hears a key: the topmost dialog, else a replay, else a button that Tab has reached, else the game. */
export function routeKeys(host: Host, view: GameView, replayKeys: KeyBindings, openHelp: () => void): void {
  const { overlay, closed: signal } = host;
  const hudFocus = new Focus(overlay, overlay.root);
  const { Tab, Enter, NumpadEnter, ArrowUp, ArrowDown, ArrowLeft, ArrowRight } = hudFocus.keys;
  const focusKeys = {
    Enter,
    NumpadEnter,
    ArrowUp,
    ArrowDown,
    ArrowLeft,
    ArrowRight,
    Escape: () => hudFocus.clear(),
  };

  function bindings(): KeyBindings {
    const dialog = overlay.dialogs.at(-1);
    if (dialog) {
      hudFocus.clear();
      return dialog.keys;
    }
    const usual = { Tab, h: openHelp, o: () => host.openMenu(), z: () => host.rewind(), ...view.keys };
    if (view.session.timeline) return { ...usual, ...replayKeys };
    return hudFocus.isSet ? { ...usual, ...focusKeys } : usual;
  }

  bindKeys(() => ({ ...bindings(), m: () => host.toggleMute() }), signal);
  window.addEventListener('pointerdown', () => hudFocus.clear(), { signal });
  for (const type of ['keydown', 'pointerdown']) {
    window.addEventListener(type, () => (overlay.usingKeys = type === 'keydown'), { signal, capture: true });
  }
}
