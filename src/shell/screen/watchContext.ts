import type { Engine } from '@babylonjs/core/Engines/engine.pure';
import { t } from '../../sim/text';
import { showFailure, showSection } from '../page/notices';

/** A browser that is going to restore a context does so well within this, once the page is in view. */
const RESTORE_SECONDS = 5;

/** The engine rebuilds its own resources when a lost WebGL context returns. If it does not return, the page says so. */
export function watchContext(
  engine: Engine,
  listener: { onLost(): void; onRestored(): void },
  closed: AbortSignal,
): void {
  let lostSeconds = 0;
  const timer = setInterval(() => {
    if (!engine._gl.isContextLost() || document.hidden || ++lostSeconds !== RESTORE_SECONDS) return;
    showFailure(
      new Error(
        t('The browser has taken the graphics card away from this page. Your run is saved: reload to go on.'),
      ),
    );
  }, 1000);
  const lost = engine.onContextLostObservable.add(() => listener.onLost());
  const restored = engine.onContextRestoredObservable.add(() => {
    if (lostSeconds >= RESTORE_SECONDS) showSection('game');
    lostSeconds = 0;
    listener.onRestored();
  });
  closed.addEventListener('abort', () => {
    clearInterval(timer);
    lost.remove();
    restored.remove();
  });
}
