import * as v from 'valibot';
import type { StoredFormat } from '../../platform/storage/LocalStore';
import { QUALITIES } from '../../render/quality/quality';

const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

const schema = v.object({
  version: v.literal(1),
  volume,
  musicVolume: v.optional(volume),
  effectsVolume: v.optional(volume),
  muted: v.boolean(),
  quality: v.picklist(['auto', ...QUALITIES]),
  motion: v.picklist(['system', 'full', 'reduced']),
  /** The size of the interface, in percent. */
  scale: v.optional(v.picklist([100, 125, 150]), 100),
  /** Caps drawing at 30 frames a second. */
  savesBattery: v.optional(v.boolean()),
  /** Without one, it follows the browser. */
  language: v.optional(v.string()),
});

export type Settings = v.InferOutput<typeof schema>;

export const USUAL_VOLUMES = { musicVolume: 0.6, effectsVolume: 1 };

export const SETTINGS: StoredFormat<Settings> = {
  key: 'pathguard.settings',
  holds: 'settings',
  schema,
  initial: { version: 1, volume: 0.8, muted: false, quality: 'auto', motion: 'system', scale: 100 },
};
