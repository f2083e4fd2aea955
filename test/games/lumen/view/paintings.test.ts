import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { TOWN_NAMES } from '../../../../src/games/lumen/rules/setup';

const PAINTINGS = [...TOWN_NAMES, 'coast'].flatMap((name) => [`${name}-upright`, `${name}-wide`]);
const filesOf = (painting) => [`${painting}.webp`, `${painting}.mask.webp`];

test('every town and the map has both its paintings, and nothing else is shipped with them', () => {
  expect(readdirSync('public/towns').sort()).toEqual(PAINTINGS.flatMap(filesOf).sort());
});

test('each painting, with its mask, is under 150 KB gzipped', () => {
  const bytesOf = (painting) =>
    filesOf(painting).reduce((sum, file) => sum + gzipSync(readFileSync(`public/towns/${file}`)).length, 0);
  expect(PAINTINGS.filter((painting) => bytesOf(painting) >= 150_000)).toEqual([]);
});
