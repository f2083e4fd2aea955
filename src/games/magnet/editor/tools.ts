import type { Stroke, Tool } from '../../../editor/GameEditor';
import type { Refusal } from '../../../editor/model/fields';
import { t } from '../../../sim/text';
import type { Glyph } from '../../../ui/widgets/icons';
import type { PuzzleLevel } from '../levels/puzzle/format';
import { piecesOf, type Piece, type Place } from '../rules/puzzle/setup';
import { PIECE_GLYPHS } from '../view/puzzle/glyphs';
import { LESSONS } from '../view/puzzle/pieces';
import {
  addPiece,
  addSeesaw,
  connect,
  driveFor,
  freeWire,
  liftAt,
  placeBeside,
  siteAt,
  stretchOf,
  type Site,
} from './pieces';
import { cellAt, drawRail, editCourse, tilt, type RailCell } from './rails';

type PuzzleTool = Tool<PuzzleLevel>;

const BALL: Glyph = { fill: 'M12 6a6 6 0 1 0 .01 0' };
const HOLE: Glyph = { stroke: 'M12 8c-11 0-11 10 0 10s11-10 0-10M12 13V3l5 2-5 2' };

export function puzzleTools(): PuzzleTool[] {
  const tool = (
    id: string,
    name: string,
    hint: string,
    glyph: Glyph,
    gesture: PuzzleTool['gesture'],
    apply: (level: PuzzleLevel, rails: RailCell[][], stroke: Stroke) => Refusal,
    color?: string,
  ): PuzzleTool => ({
    id,
    name,
    hint,
    picture: { glyph, color },
    gesture,
    apply: (level, stroke) => editCourse(level, (rails) => apply(level, rails, stroke)),
  });
  const rail = (id: string, name: string, hint: string, path: string, slope: number): PuzzleTool => ({
    id,
    name,
    hint,
    picture: { glyph: { stroke: path }, color: '#8fc4ff' },
    gesture: 'line',
    apply: (level, stroke) => drawRail(level, stroke, slope),
  });
  const onRail = (
    id: string,
    name: string,
    hint: string,
    glyph: Glyph,
    make: (site: Site, level: PuzzleLevel) => Piece,
    color?: string,
  ): PuzzleTool =>
    tool(
      id,
      name,
      hint,
      glyph,
      'tap',
      (level, rails, [spot]) => {
        const site = siteAt(rails, spot);
        return site ? addPiece(level, make(site, level)) : t('Press a rail.');
      },
      color,
    );
  const place = ({ x, y, height }: Site): Place => ({ x, y, height });
  const words = (topic: keyof typeof LESSONS): [name: string, hint: string, glyph: Glyph] => [
    t(LESSONS[topic].name),
    `${t(LESSONS[topic].line)}.`,
    PIECE_GLYPHS[topic],
  ];
  return [
    rail(
      'rail',
      t('Rail'),
      t('Drag from a rail to carry it on or branch from it, or anywhere to start one.'),
      'M4 20V9h16M9 20v-6h11',
      0,
    ),
    rail(
      'ramp-up',
      t('Ramp up'),
      t('Drag to draw rail that climbs a step in each cell.'),
      'M3 19h4L17 7h4',
      1,
    ),
    rail(
      'ramp-down',
      t('Ramp down'),
      t('Drag to draw rail that drops a step in each cell.'),
      'M3 7h4l10 12h4',
      -1,
    ),
    tool(
      'raise',
      t('Raise'),
      t('Press a rail to make it climb there. All beyond goes up a step.'),
      { stroke: 'M4 20h16M12 16V4M7 9l5-5 5 5' },
      'tap',
      (level, rails, [spot]) => tilt(level, rails, spot, 1),
    ),
    tool(
      'lower',
      t('Lower'),
      t('Press a rail to make it drop there. All beyond goes down a step.'),
      { stroke: 'M4 20h16M12 4v12M7 11l5 5 5-5' },
      'tap',
      (level, rails, [spot]) => tilt(level, rails, spot, -1),
    ),
    onRail(
      'pad',
      t('Pad'),
      t('A ball presses a pad, which works whatever is on its wire.'),
      PIECE_GLYPHS.latch,
      (site, level) => ({ kind: 'pad', ...place(site), wire: freeWire(level), mode: 'latch' }),
      '#ffd84a',
    ),
    onRail(
      'gate',
      t('Gate'),
      t('A gate bars straight rail until it is on.'),
      { stroke: 'M5 20V5M19 20V5M5 9h14M5 14h14' },
      (site, level) => ({ kind: 'gate', ...place(site), ...driveFor(level) }),
    ),
    tool(
      'wire',
      t('Wire'),
      t('Drag from a pad to a machine, or to another pad.'),
      { stroke: 'M5 17c9 0 5-10 14-10', fill: 'M4 15a2 2 0 1 0 .01 0M20 5a2 2 0 1 0 .01 0' },
      'line',
      (level, _, stroke) => connect(level, stroke),
      '#ffd84a',
    ),
    onRail(
      'ball',
      t('Steel ball'),
      t('Adds a second ball.'),
      BALL,
      (site) => ({ kind: 'ball', ...place(site), pole: 1 }),
      '#dfe6f2',
    ),
    onRail(
      'red',
      t('Red ball'),
      `${t(LESSONS.red.line)}.`,
      BALL,
      (site) => ({ kind: 'ball', ...place(site), pole: -1 }),
      '#ff5a4d',
    ),
    onRail(
      'hole',
      t('Hole'),
      t('Adds the second ball’s hole, at the end of a rail.'),
      HOLE,
      (site, { pieces }) => ({
        kind: 'hole',
        ...place(site),
        ball: piecesOf(pieces, 'hole')[0]?.ball === 0 ? 1 : 0,
      }),
    ),
    ...(['gem', 'flag', 'gap', 'open', 'coil'] as const).map((kind) =>
      onRail(kind, ...words(kind), (site) => ({ kind, ...place(site) })),
    ),
    onRail('turntable', ...words('turntable'), (site, level) => ({
      kind: 'turntable',
      ...site,
      ...driveFor(level),
    })),
    onRail(
      'lift',
      t(LESSONS.lift.name),
      t('Press where a rail ends. Then draw on from the top of the lift.'),
      PIECE_GLYPHS.lift,
      (site, level) => liftAt(level, site),
    ),
    tool('seesaw', ...words('seesaw'), 'tap', (level, rails, [spot]) => addSeesaw(level, rails, spot)),
    tool(
      'belt',
      t(LESSONS.belt.name),
      t('Drag along straight rail, the way that the belt should run.'),
      PIECE_GLYPHS.belt,
      'line',
      (level, rails, stroke) =>
        cellAt(rails, stroke[0])
          ? addPiece(level, { kind: 'belt', ...stretchOf(rails, stroke), speed: 2.5 })
          : t('Press a rail.'),
    ),
    tool('magnet', ...words('magnet'), 'tap', (level, rails, [spot]) =>
      cellAt(rails, spot)
        ? t('A fixed magnet stands beside the rail.')
        : addPiece(level, { kind: 'magnet', ...placeBeside(rails, spot), pole: 1 }),
    ),
    tool(
      'screen',
      t(LESSONS.screen.name),
      t('Drag along a rail for a tunnel, or beside one for a wall. No magnet reaches through.'),
      PIECE_GLYPHS.screen,
      'line',
      (level, rails, stroke) => addPiece(level, { kind: 'screen', ...stretchOf(rails, stroke) }),
    ),
  ];
}
