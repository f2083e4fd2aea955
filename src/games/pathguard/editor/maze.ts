import type { GameEditor } from '../../../editor/GameEditor';
import { Form, type Field, type Section } from '../../../editor/model/fields';
import { boundsOfGrid } from '../../../editor/model/Letters';
import { sizeFields } from '../../../editor/model/sizeFields';
import { toHundredths, withOwnKinds, type Timeline } from '../../../editor/model/timeline';
import type { BoardView } from '../../../render/BoardView';
import { t } from '../../../sim/text';
import { ENEMIES, MACHINES, TUNING } from '../content/maze';
import { ENDLESS } from '../levels/maze/endless';
import type { MazeLevel } from '../levels/maze/format';
import { waves as writeWaves } from '../levels/maze/writing';
import { MAX_WAVES, REGIONS } from '../rules/maze/setup';
import { enemyName, machineName, MACHINES as MACHINE_LOOKS, REGION_NAMES } from '../view/maze/looks';
import { paintEnemy, paintMachine } from '../view/maze/pictures';
import { eraseGround, groundItems, groundTools, islandOf, moveGround, resizeIsland } from './ground';

function timeline(level: MazeLevel): Timeline<MazeLevel> | undefined {
  if (level.waves.length === 0) return undefined;
  const island = islandOf(level);
  const spawns = [...'123'].flatMap((digit) => island.find(digit));
  return {
    waves: level.waves.map(({ packs, ...wave }) => ({
      ...wave,
      packs: packs.map(({ spawn, ...pack }) => ({ ...pack, lane: spawn })),
    })),
    kinds: withOwnKinds(ENEMIES, level, 'enemies').map((type) => ({
      ...type,
      name: enemyName({ ...type, order: 0 }),
      health: type.health * (1 + (type.armour ?? 0) / 3) * ((type.flies ?? type.splits) ? 2.5 : 1),
      picture: { paint: (canvas, size) => paintEnemy(canvas, type.look, 0, 0, size) },
    })),
    lanes: spawns.map((at, id) => ({ id, name: 'ABC'.charAt(id), at: spawns.length > 1 ? at : undefined })),
    most: { waves: MAX_WAVES, packs: 12, count: 60, seconds: 120 },
    newPack: { kind: 'hopper', count: 5, seconds: 0, gapSeconds: 0.7, lane: 0 },
    newWave: { toughness: 1, reward: 30 },
    write(copy, waves) {
      copy.waves = waves.map(({ toughness = 1, reward = 0, packs }) => ({
        toughness,
        reward,
        packs: packs.map(({ seconds, kind, count, gapSeconds = 1, lane }) => ({
          seconds,
          kind,
          count,
          gapSeconds,
          spawn: lane,
        })),
      }));
    },
    startFrom(copy, wave) {
      const earned = copy.waves.splice(0, wave).reduce((sum, { reward }) => sum + reward, 0);
      copy.tuning.startingCoins = Number(copy.tuning.startingCoins ?? TUNING.startingCoins) + earned;
      if (copy.bridgeWave) copy.bridgeWave = Math.max(1, copy.bridgeWave - wave);
    },
  };
}

function sections(level: MazeLevel): Section<MazeLevel>[] {
  const form = new Form(level);
  const endless: Field<MazeLevel> = {
    type: 'flag',
    label: t('Endless, in place of a list of waves'),
    value: level.endless !== undefined,
    set: (copy, on) =>
      void Object.assign(
        copy,
        on
          ? { endless: ENDLESS.endless, waves: [] }
          : { endless: undefined, waves: writeWaves(30, [1, [5, 'hopper']]) },
      ),
  };
  const shapes = withOwnKinds(MACHINES, level, 'machines').map((machine) => {
    const type = { ...machine, order: 0 };
    const picture = {
      paint: (canvas: CanvasRenderingContext2D, size: number) => paintMachine(canvas, type, size),
    };
    return { value: machine.id, name: machineName(type), hint: t(MACHINE_LOOKS[type.look].line), picture };
  });
  return [
    {
      title: t('The player'),
      rows: [
        [
          form.number(t('Coins'), 'tuning.startingCoins', { min: 0, max: 1e6, usual: TUNING.startingCoins }),
          form.number(t('Lives'), 'tuning.startingLives', { min: 1, max: 1000, usual: TUNING.startingLives }),
          form.number(t('Tower’s price'), 'tuning.tower.cost', {
            min: 0,
            max: 1e6,
            usual: TUNING.tower.cost,
          }),
        ],
        form.toggles(t('Shapes that fuse'), 'machines', shapes),
      ],
    },
    {
      title: t('The island'),
      rows: [
        [
          form.choice(
            t('Scenery'),
            'region',
            REGIONS.map((value) => ({ value, name: t(REGION_NAMES[value]) })),
            REGIONS[1],
          ),
          ...sizeFields(islandOf(level), resizeIsland),
        ],
        ...(islandOf(level).find('B').length > 0
          ? [form.number(t('Bridges open at wave'), 'bridgeWave', { min: 1, max: MAX_WAVES, usual: 1 })]
          : []),
        endless,
        ...(level.endless
          ? [
              [
                form.number(t('Health gained a wave'), 'endless.perWave', { min: 0, max: 10, step: 0.1 }),
                form.number(t('Reward'), 'endless.reward', { min: 0, max: 1e6 }),
              ],
            ]
          : []),
      ],
    },
  ];
}

export const MAZE_EDITOR: GameEditor<MazeLevel, { board: BoardView }> = {
  board: {
    hasCells: true,
    bounds: (level) => boundsOfGrid(islandOf(level)),
    project: ({ board }, spot) => board.screenPoint(spot),
  },
  tools: groundTools,
  items: groundItems,
  move: moveGround,
  erase: eraseGround,
  sections,
  timeline,
  scale({ waves, endless }, factor) {
    for (const wave of waves) wave.toughness = toHundredths(wave.toughness * factor);
    if (endless) endless.perWave = toHundredths(endless.perWave * factor);
  },
};
