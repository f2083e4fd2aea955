import * as v from 'valibot';
import type { StoredFormat } from '../../platform/storage/LocalStore';
import { nameSchema } from '../../sim/levels/schemas';

/** The name that the player's runs are shared under. */
export const PLAYER: StoredFormat<{ version: number; name: string }> = {
  key: 'pathguard.player',
  holds: 'settings',
  schema: v.object({ version: v.literal(1), name: nameSchema }),
  initial: { version: 1, name: '' },
};
