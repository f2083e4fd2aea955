import { elementOf } from './dom';

// Babylon loads in two parts. `build/quickStart.js` has the page ask for both before any of its code has run.
const importEngine = (): Promise<typeof import('../../render/createEngine')> =>
  import(/* webpackChunkName: "engine" */ '../../render/createEngine');
const importScreen = (): Promise<typeof import('../screen/GameScreen')> =>
  import(/* webpackChunkName: "screen" */ '../screen/GameScreen');

/** The WebGL context is made while the larger part is still arriving. */
export async function loadEngine(): ReturnType<typeof importScreen> {
  const [, screen] = await Promise.all([
    importEngine().then(({ engineOf }) => engineOf(elementOf(HTMLCanvasElement, 'canvas'))),
    importScreen(),
  ]);
  return screen;
}

/** For the launcher, while the player chooses. If it fails, opening a game tries again and says why. */
export async function fetchEngineAhead(): Promise<void> {
  await Promise.allSettled([importEngine(), importScreen()]);
}
