import type { Stroke, Tool } from '../../../editor/GameEditor';
import type { Option, Refusal } from '../../../editor/model/fields';
import { withOwnKinds } from '../../../editor/model/timeline';
import { t } from '../../../sim/text';
import { FIXTURES } from '../content/tuning';
import type { LumenLevel } from '../levels/format';
import { paintPicture } from '../view/art/pictures';
import { fixtureName, FIXTURES as FIXTURE_LOOKS } from '../view/looks';
import {
  addBox,
  addSocket,
  join,
  nearest,
  REACH,
  stand,
  startNetwork,
  type Town,
  type Wiring,
} from './network';

export function fixtureOptions(level: LumenLevel): (Option<string> & { isBuilding: boolean })[] {
  return withOwnKinds(FIXTURES, level, 'fixtures').map((type) => ({
    value: type.id,
    name: fixtureName({ ...type, order: 0 }),
    hint: t(FIXTURE_LOOKS[type.look].line),
    picture: { paint: (canvas, size) => paintPicture(canvas, { fixture: type.look }, 0, 0, size) },
    isBuilding: type.fixedSlots !== undefined,
  }));
}

export function networkTools(level: LumenLevel): Tool<LumenLevel>[] {
  const socket: Tool<LumenLevel> = {
    id: 'socket',
    name: t('Socket'),
    hint: t('Press beside a road. The player sets fixtures in sockets.'),
    picture: { glyph: { stroke: 'M12 4a8 8 0 1 0 .01 0M9.5 10v4M14.5 10v4' }, color: '#ffd98a' },
    gesture: 'tap',
    apply: ({ town }, [spot]) => addSocket(town, spot),
  };
  const wired =
    (apply: (town: Town, wiring: Wiring, stroke: Stroke) => Refusal): Tool<LumenLevel>['apply'] =>
    ({ town }, stroke) =>
      town.wiring ? apply(town, town.wiring, stroke) : t('This town has no network yet. Place a box first.');
  return [
    socket,
    {
      id: 'box',
      name: t('Box'),
      hint: t('A box has a breaker for its own sockets.'),
      picture: { glyph: { stroke: 'M5 4h14v16H5zM13 8l-3 4h4l-3 4' }, color: '#9fe6b0' },
      gesture: 'tap',
      apply: (copy, [spot]) =>
        copy.town.wiring ? addBox(copy.town, copy.town.wiring, spot) : startNetwork(copy, spot),
    },
    {
      id: 'cable',
      name: t('Cable'),
      hint: t('Drag from a box to another box, to the substation or to a socket.'),
      picture: { glyph: { stroke: 'M4 6q8 14 16 0M4 4v4M20 4v4' }, color: '#ffb14f' },
      gesture: 'line',
      apply: wired((town, wiring, stroke) => join(town, wiring, stroke, undefined)),
    },
    {
      id: 'duct',
      name: t('Duct'),
      hint: t('Drag between boxes. The player may lay spare cable in an empty duct.'),
      picture: { glyph: { stroke: 'M4 9v6M20 9v6M7.5 12h1M11.5 12h1M15.5 12h1' }, color: '#c3c8e8' },
      gesture: 'line',
      apply: wired((town, wiring, stroke) => join(town, wiring, stroke, 1)),
    },
    ...fixtureOptions(level).map(({ value, name, hint = '', picture }): Tool<LumenLevel> => ({
      id: value,
      name,
      hint: t('{line} Press a socket, and it stands there from dusk.', { line: hint }),
      picture: picture as Tool<LumenLevel>['picture'],
      gesture: 'tap',
      apply: wired((town, wiring, [spot]) => {
        const found = nearest(town.sockets, spot, REACH);
        const refusal = found === undefined ? addSocket(town, spot) : undefined;
        stand(wiring, found ?? town.sockets.length - 1, value);
        return refusal;
      }),
    })),
  ];
}
