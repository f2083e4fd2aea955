// The pure engine has no extensions. These are the ones that every game needs.
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.states';
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.stencil';
import '@babylonjs/core/Engines/Extensions/engine.alpha';
import '@babylonjs/core/Engines/Extensions/engine.dynamicBuffer';
import { Engine } from '@babylonjs/core/Engines/engine.pure';
import { Logger } from '@babylonjs/core/Misc/logger';
import { PerfCounter } from '@babylonjs/core/Misc/perfCounter';
import { t } from '../sim/text';
import { measureFont } from './canvas';

/** A higher ratio looks no sharper, and about doubles the cost of drawing. */
const MAX_PIXEL_RATIO = 3;

let sharedEngine: Engine | undefined;

/** One engine serves every game, since a page may hold only a few WebGL contexts. */
export function engineOf(canvas: HTMLCanvasElement): Engine {
  return (sharedEngine ??= createEngine(canvas));
}

function createEngine(canvas: HTMLCanvasElement): Engine {
  const options = {
    antialias: false,
    stencil: false,
    alpha: false,
    powerPreference: 'high-performance',
  } as const;
  // A canvas keeps its first context, so Babylon reuses the one created here.
  if (!canvas.getContext('webgl2', options)) {
    throw new Error(
      t(
        'These games draw with WebGL 2, which this browser lacks or has switched off. Turn on graphics acceleration in its settings, or try another browser.',
      ),
    );
  }
  Logger.LogLevels = Logger.WarningLogLevel | Logger.ErrorLogLevel;
  // Only the Inspector reads Babylon's counters, and each one reads the clock every frame.
  PerfCounter.Enabled = process.env.NODE_ENV !== 'production';
  const engine = new Engine(canvas, false, options);
  // No shader here has a uniform block, and Babylon would make a buffer for each mesh, material and light.
  engine.disableUniformBuffers = true;
  engine.getFontOffset = measureFont;
  matchPixelRatio(engine);
  return engine;
}

/** Renders at the screen's native resolution, up to `MAX_PIXEL_RATIO`. */
export function matchPixelRatio(engine: Engine): void {
  engine.setHardwareScalingLevel(1 / Math.min(devicePixelRatio, MAX_PIXEL_RATIO));
}
