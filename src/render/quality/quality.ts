export const QUALITIES = ['low', 'medium', 'high'] as const;
export type Quality = (typeof QUALITIES)[number];

export interface QualityLevel {
  /** The 3D scene is rendered with at most this many pixels and scaled up. The HUD is always at full resolution. */
  readonly maxPixels: number;
  /** Samples a pixel, for smooth edges. */
  readonly samples: number;
  /** Without it, large textures are painted smaller and some shaders leave out their finest work. */
  readonly fullDetail: boolean;
  readonly shadowMapSize: number | undefined;
  readonly glow: boolean;
}

export const QUALITY_LEVELS: Record<Quality, QualityLevel> = {
  low: { maxPixels: 1_000_000, samples: 1, fullDetail: false, shadowMapSize: undefined, glow: false },
  medium: { maxPixels: 2_400_000, samples: 4, fullDetail: true, shadowMapSize: 1024, glow: false },
  high: { maxPixels: Infinity, samples: 4, fullDetail: true, shadowMapSize: 2048, glow: true },
};

export function guessQuality(renderer: string, touch: boolean): Quality {
  if (/swiftshader|llvmpipe|software|basic render/i.test(renderer)) return 'low';
  return touch ? 'medium' : 'high';
}

/** The threshold is below 30 frames a second, because a phone in battery-saving mode runs at 30 at any quality. */
const SLOW_FRAME_SECONDS = 1 / 27;
const STEP_DOWN_SECONDS = 4;

/** Steps down after sustained slow frames. It never steps back up, so it cannot flicker between levels. */
export class AutomaticQuality {
  private slowSeconds = 0;

  constructor(public level: Quality) {}

  /** Call for each frame of play. True if the level changed. */
  observe(frameSeconds: number): boolean {
    const slow = frameSeconds > SLOW_FRAME_SECONDS;
    this.slowSeconds = Math.max(0, this.slowSeconds + (slow ? frameSeconds : -frameSeconds));
    const lower = QUALITIES[QUALITIES.indexOf(this.level) - 1];
    if (!lower || this.slowSeconds < STEP_DOWN_SECONDS) return false;
    this.level = lower;
    this.slowSeconds = 0;
    return true;
  }
}
