import type { GameEditor } from '../../../editor/GameEditor';
import { newLevel } from '../../../editor/model/starter';
import { scaleToughness } from '../../../editor/model/timeline';
import { boundsOf, grow } from '../../../render/rect';
import type { Point } from '../../../sim/geometry/Route';
import { TOWNS } from '../content/towns';
import { crate, packs } from '../levels/campaign/writing';
import type { LumenLevel } from '../levels/format';
import { timeline } from './arrivals';
import { sections, usualTown } from './forms';
import { eraseNetwork, moveNetwork, networkItems, previewNetwork } from './networkItems';
import { networkTools } from './networkTools';

/** A little inside the verge that the rules allow. */
const VERGE_PACES = 0.9;

const EDITOR: GameEditor<LumenLevel, { screenPoint(place: Readonly<Point>): Point }> = {
  board: {
    hasCells: false,
    bounds({ town }) {
      const { roads, lane = [], substation } = TOWNS[town.name];
      return grow(boundsOf([...roads.flat(), ...lane, substation].map(([x, y]) => ({ x, y }))), VERGE_PACES);
    },
    project: (scene, spot) => scene.screenPoint(spot),
  },
  tools: networkTools,
  items: networkItems,
  move: moveNetwork,
  erase: eraseNetwork,
  preview: previewNetwork,
  sections,
  timeline,
  scale: scaleToughness,
};

export function editorFor(): GameEditor {
  return EDITOR as unknown as GameEditor;
}

export function starter(): LumenLevel {
  return {
    ...newLevel('lumen'),
    night: 1,
    dawnSeconds: 70,
    town: usualTown('quay'),
    supply: { slots: 6, spareCable: 0, fuses: 1 },
    gifts: crate('lamp', 'lamp', 'lamp', 'lamp'),
    arrivals: packs([3, 0, 3, 'walker', 0.3], [20, 1, 3, 'walker', 0.4], [38, 0, 4, 'wisp', 0.6]),
    tuning: {},
  };
}
