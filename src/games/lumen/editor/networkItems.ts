import type { Item, Spot } from '../../../editor/GameEditor';
import { Form, type Field, type Refusal } from '../../../editor/model/fields';
import { distanceBetween, moved } from '../../../editor/model/strokes';
import { t } from '../../../sim/text';
import type { Pair } from '../content/towns';
import type { LumenLevel } from '../levels/format';
import {
  addBox,
  addSocket,
  assign,
  nearest,
  nodesOf,
  stand,
  SUBSTATION,
  toSpot,
  type Wiring,
} from './network';
import { fixtureOptions } from './networkTools';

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
