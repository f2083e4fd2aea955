import type { MetagameGame } from '../metagame/MetagameGame';
import { METAGAME as bastion } from './bastion/metagame';
import { METAGAME as lumen } from './lumen/metagame';
import { METAGAME as magnet } from './magnet/metagame';
import { METAGAME as neon } from './neon/metagame';
import { METAGAME as pathguard } from './pathguard/metagame';

/** In the launcher's order. */
export const METAGAME_GAMES: readonly MetagameGame[] = [pathguard, neon, bastion, lumen, magnet];
