import type { Item, Spot, Stroke, Tool } from '../../../editor/GameEditor';
import { Form, type Field, type Option, type Refusal } from '../../../editor/model/fields';
import { distanceBetween, lastOf, moved } from '../../../editor/model/strokes';
import { withOwnKinds } from '../../../editor/model/timeline';
import { t } from '../../../sim/text';
import { TOWNS, type Pair } from '../content/towns';
import { FIXTURES } from '../content/tuning';
import type { LumenLevel } from '../levels/format';
import { MOST_BOXES, MOST_CABLES, MOST_SOCKETS } from '../rules/setup';
import { paintPicture } from '../view/art/pictures';
import { fixtureName, FIXTURES as FIXTURE_LOOKS } from '../view/looks';

type Town = LumenLevel['town'];
type Wiring = NonNullable<Town['wiring']>;

/** How near a press must be to a socket or a box, in paces. */
const REACH = 0.8;
const USUAL_SLOTS = 6;
/** In place of a box's index. */
const SUBSTATION = -1;

const toSpot = ([x, y]: Pair): Spot => ({ x, y });

function nearest(places: readonly Pair[], to: Spot, within = Infinity): number | undefined {
  const gaps = places.map((place) => distanceBetween(toSpot(place), to));
  const least = Math.min(...gaps);
  return least <= within && gaps.length > 0 ? gaps.indexOf(least) : undefined;
}

/** The substation, and then each box. */
function nodesOf({ name, wiring }: Town): Pair[] {
  return [TOWNS[name].substation, ...(wiring?.boxes.map(({ at }) => at) ?? [])];
}

function nodeAt(town: Town, spot: Spot, within: number): number | undefined {
  const found = nearest(nodesOf(town), spot, within);
  return found === undefined ? undefined : found + SUBSTATION;
}

function assign({ boxes }: Wiring, socket: number, box: number): void {
  for (const [index, other] of boxes.entries())
    other.sockets = [...other.sockets.filter((own) => own !== socket), ...(index === box ? [socket] : [])];
}

function stand(wiring: Wiring, socket: number, kind: string | undefined): void {
  wiring.standing = [
    ...wiring.standing.filter((other) => other.socket !== socket),
    ...(kind ? [{ kind, socket }] : []),
  ];
}

/** It belongs to the nearest box. */
function addSocket(town: Town, { x, y }: Spot): Refusal {
  if (town.sockets.length === MOST_SOCKETS)
    return t('A town has at most {limit} sockets.', { limit: MOST_SOCKETS });
  town.sockets.push([x, y]);
  if (town.wiring)
    assign(town.wiring, town.sockets.length - 1, nearest(nodesOf(town).slice(1), { x, y }) ?? 0);
}

/** It is cabled to the nearest box, or to the substation. */
function addBox(town: Town, wiring: Wiring, { x, y }: Spot): Refusal {
  if (wiring.boxes.length === MOST_BOXES)
    return t('A town has at most {limit} boxes.', { limit: MOST_BOXES });
  const from = nodeAt(town, { x, y }, Infinity) ?? SUBSTATION;
  wiring.boxes.push({ at: [x, y], sockets: [] });
  return addCable(wiring, from, wiring.boxes.length - 1, undefined);
}

/** The first box takes every socket, and the slots that were handed out become the supply. */
function startNetwork(level: LumenLevel, { x, y }: Spot): void {
  const { town, gifts } = level;
  town.wiring = {
    boxes: [{ at: [x, y], sockets: [...town.sockets.keys()] }],
    cables: [{ to: 0, slots: USUAL_SLOTS }],
    standing: [],
  };
  level.gifts = gifts.filter(({ kind }) => kind !== 'slot');
  level.supply = {
    slots: Math.min(12, gifts.length - level.gifts.length || USUAL_SLOTS),
    spareCable: 0,
    fuses: 1,
  };
}

function addCable(wiring: Wiring, a: number, b: number, cost: number | undefined): Refusal {
  const [from, to] = [Math.min(a, b), Math.max(a, b)];
  const others = wiring.cables.filter(
    (cable) => String([cable.from ?? SUBSTATION, cable.to].sort()) !== String([from, to].sort()),
  );
  if (others.length === MOST_CABLES) return t('A town has at most {limit} cables.', { limit: MOST_CABLES });
  wiring.cables = [
    ...others,
    { ...(from !== SUBSTATION && { from }), to, slots: USUAL_SLOTS, ...(cost && { cost }) },
  ];
}

/** Between two boxes it is a cable. Between a socket and a box, it gives the socket to that box. */
function join(town: Town, wiring: Wiring, stroke: Stroke, cost: number | undefined): Refusal {
  const ends = [stroke[0], lastOf(stroke)].map((end) => {
    const found = nearest([...nodesOf(town), ...town.sockets], end, REACH) ?? NaN;
    return found <= wiring.boxes.length
      ? { node: found + SUBSTATION }
      : { socket: found - wiring.boxes.length - 1 };
  });
  const [a, b] = ends.flatMap(({ node }) => node ?? []);
  const [socket] = ends.flatMap(({ socket }) => (socket !== undefined && socket >= 0 ? [socket] : []));
  if (a !== undefined && b !== undefined && a !== b) return addCable(wiring, a, b, cost);
  if (a === undefined || a === SUBSTATION || socket === undefined)
    return t('Drag from a box to another box, to the substation or to a socket.');
  assign(wiring, socket, a);
}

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

function socketFields(level: LumenLevel, { boxes, standing }: Wiring, socket: number): Field<LumenLevel>[] {
  return [
    {
      type: 'choice',
      label: t('Box'),
      value: boxes.findIndex(({ sockets }) => sockets.includes(socket)),
      options: boxes.map((_, value) => ({ value, name: String(value + 1) })),
      set: ({ town }, box) => town.wiring && assign(town.wiring, socket, Number(box)),
    },
    {
      type: 'choice',
      label: t('Standing there'),
      value: standing.find((other) => other.socket === socket)?.kind,
      options: [{ value: undefined, name: t('Nothing') }, ...fixtureOptions(level)],
      set: ({ town }, kind) => town.wiring && stand(town.wiring, socket, kind as string | undefined),
    },
  ];
}

export function networkItems(level: LumenLevel): Item<LumenLevel>[] {
  const { town } = level;
  const { sockets, wiring } = town;
  const nodes = nodesOf(town);
  const cables = (wiring?.cables ?? []).flatMap(
    ({ from = SUBSTATION, to, cost = 0 }, index): Item<LumenLevel>[] => {
      const [a, b] = [from, to].map((node) => nodes[node - SUBSTATION] ?? [0, 0]) as [Pair, Pair];
      const path = `town.wiring.cables.${index}`;
      const price: Field<LumenLevel> = {
        type: 'number',
        label: t('Spare cable to lay it, or 0'),
        value: cost,
        min: 0,
        max: 9,
        set: (copy, value) =>
          void Object.assign(copy.town.wiring?.cables[index] ?? {}, { cost: value || undefined }),
      };
      const fields = [
        [new Form(level).number(t('Slots it carries'), `${path}.slots`, { min: 1, max: 12 }), price],
      ];
      // A handle at about every pace, and always one in the middle.
      const parts = 2 * Math.ceil(distanceBetween(toSpot(a), toSpot(b)) / 2);
      return Array.from({ length: Math.max(1, parts - 1) }, (_, part) => {
        const share = (part + 1) / Math.max(2, parts);
        const at = { x: a[0] + (b[0] - a[0]) * share, y: a[1] + (b[1] - a[1]) * share };
        return { kind: 'cable', name: cost ? t('Duct') : t('Cable'), at, index, isGround: true, fields };
      });
    },
  );
  return [
    ...sockets.map((at, index) => ({
      kind: 'socket',
      name: t('Socket'),
      at: toSpot(at),
      index,
      fields: wiring ? [socketFields(level, wiring, index)] : [],
    })),
    ...(wiring?.boxes ?? []).map(({ at }, index) => ({
      kind: 'box',
      name: t('Box {number}', { number: index + 1 }),
      at: toSpot(at),
      index,
    })),
    ...cables,
  ];
}

/** The sockets of a box that goes pass to the nearest other one. */
export function eraseNetwork({ town }: LumenLevel, items: readonly Item<LumenLevel>[]): Refusal {
  const kept = (kind: string, list: readonly unknown[]): number[] =>
    [...list.keys()].filter((index) => !items.some((item) => item.kind === kind && item.index === index));
  const { wiring } = town;
  const sockets = kept('socket', town.sockets);
  if (sockets.length === 0) return t('A town needs a socket.');
  town.sockets = town.sockets.filter((_, index) => sockets.includes(index));
  if (!wiring) return;
  const [boxes, cables] = [kept('box', wiring.boxes), kept('cable', wiring.cables)];
  wiring.standing = wiring.standing.flatMap(({ kind, socket }) =>
    sockets.includes(socket) ? [{ kind, socket: sockets.indexOf(socket) }] : [],
  );
  wiring.boxes = wiring.boxes
    .filter((_, index) => boxes.includes(index))
    .map((box) => ({
      ...box,
      sockets: box.sockets.map((socket) => sockets.indexOf(socket)).filter((socket) => socket >= 0),
    }));
  wiring.cables = wiring.cables
    .filter(
      ({ from, to }, index) =>
        cables.includes(index) && boxes.includes(to) && (from === undefined || boxes.includes(from)),
    )
    .map((cable) => ({
      ...cable,
      from: cable.from === undefined ? undefined : boxes.indexOf(cable.from),
      to: boxes.indexOf(cable.to),
    }));
  if (wiring.boxes.length === 0 || wiring.cables.length === 0)
    return t('A network needs a box and a cable. Add another first.');
  for (const [socket, at] of town.sockets.entries())
    if (!wiring.boxes.some((box) => box.sockets.includes(socket)))
      assign(wiring, socket, nearest(nodesOf(town).slice(1), toSpot(at)) ?? 0);
}

export function moveNetwork(
  { town }: LumenLevel,
  items: readonly Item<LumenLevel>[],
  by: Spot,
  asCopy: boolean,
): Refusal {
  const { wiring } = town;
  if (items.every(({ kind }) => kind === 'cable')) return t('A cable follows its boxes. Move those.');
  const refusals = items
    .toSorted((a, b) => Number(b.kind === 'box') - Number(a.kind === 'box'))
    .map(({ kind, index, at }) => {
      const to = moved(at, by);
      const box = wiring?.boxes[index];
      if (kind === 'box' && wiring && box)
        return asCopy ? addBox(town, wiring, to) : void (box.at = [to.x, to.y]);
      if (kind !== 'socket') return;
      if (!asCopy) return void (town.sockets[index] = [to.x, to.y]);
      const refusal = addSocket(town, to);
      if (wiring)
        stand(wiring, town.sockets.length - 1, wiring.standing.find(({ socket }) => socket === index)?.kind);
      return refusal;
    });
  return refusals.find(Boolean);
}

/** A ferry that has no marker has no way to be drawn along. */
export function previewNetwork(level: LumenLevel): void {
  if (!level.town.wiring?.standing.some(({ kind }) => kind === 'marker')) delete level.ferry;
}
