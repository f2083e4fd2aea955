import { SCORE as bastion } from '../src/games/bastion/view/music';
import { SCORE as lumen } from '../src/games/lumen/view/music';
import { SCORE as magnet } from '../src/games/magnet/view/music';
import { SCORE as neon } from '../src/games/neon/view/music';
import { SCORE as pathguard } from '../src/games/pathguard/view/music';

export const SCORES = { pathguard, neon, bastion, lumen, magnet };

/** Each is `[name, piece, whether it loops]`. */
export const PIECES = Object.entries(SCORES).flatMap(([game, { map, play, boss, victory, defeat }]) => [
  [`${game} map`, map, true],
  ...play.map((piece, index) => [`${game} play ${index + 1}`, piece, true]),
  [`${game} boss`, boss, true],
  [`${game} victory`, victory, false],
  [`${game} defeat`, defeat, false],
]);

export const layersIn = ({ parts }) => [...new Set(parts.flatMap(({ layer }) => layer ?? []))];
