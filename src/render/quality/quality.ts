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
const FAST_FRAME_SECONDS = 1 / 50;
const STEP_DOWN_SECONDS = 4;
const STEP_UP_SECONDS = 30;
const BACK_OFF = 4;
/** A frame that is not fast undoes this many times its own length of fast ones. */
const HITCH_WEIGHT = 5;

/**
 * Steps down after sustained slow frames, and back up, no higher than it began, after sustained fast ones. A browser does
 * not say how much of a frame was to spare, so a step up is a trial. Each time that a level proves too slow, the wait
 * before it is tried again is four times as long, so the picture does not flicker between levels.
 */
export class AutomaticQuality {
  private readonly highest: number;
  private index: number;
  /** How often each level has proved too slow. */
  private readonly failures = QUALITIES.map(() => 0);
  private slowSeconds = 0;
  private fastSeconds = 0;

  constructor(first: Quality) {
    this.index = this.highest = QUALITIES.indexOf(first);
  }

  get level(): Quality {
    return QUALITIES[this.index] as Quality;
  }

  /** Call for each frame of play. True if the level changed. */
  observe(frameSeconds: number, mayStepUp = true): boolean {
    const { index, failures } = this;
    const isFast = mayStepUp && frameSeconds < FAST_FRAME_SECONDS;
    this.slowSeconds = Math.max(
      0,
      this.slowSeconds + (frameSeconds > SLOW_FRAME_SECONDS ? 1 : -1) * frameSeconds,
    );
    this.fastSeconds = Math.max(0, this.fastSeconds + (isFast ? 1 : -HITCH_WEIGHT) * frameSeconds);
    if (index > 0 && this.slowSeconds >= STEP_DOWN_SECONDS) {
      failures[index] = (failures[index] ?? 0) + 1;
      return this.step(-1);
    }
    const wait = STEP_UP_SECONDS * BACK_OFF ** ((failures[index + 1] ?? 1) - 1);
    return index < this.highest && this.fastSeconds >= wait && this.step(1);
  }

  private step(by: number): true {
    this.index += by;
    this.slowSeconds = this.fastSeconds = 0;
    return true;
  }
}
