import type { Variant } from '../../../sim/state/Rules';
import { joinsOf, linesOf } from '../rules/Roads';
import type { LumenSetup } from '../rules/setup';

function ban(piece: string, change: string, isOn: (setup: LumenSetup) => unknown): Variant<LumenSetup> {
  return { name: `no-${piece}`, changesFor: (setup) => (isOn(setup) ? [change] : []) };
}

function removed(kind: string): Variant<LumenSetup> {
  return ban(kind, `fixtures.${kind}.available=false`, ({ tuning }) => tuning.fixtures[kind]);
}

/** A lamp stands in for each, so that the ban measures the fixture's own behaviour and not the loss of a light. */
function madeLamp(kind: string): Variant<LumenSetup> {
  const changes = (path: string, fixtures: readonly { kind: string }[] = []): string[] =>
    fixtures.flatMap((fixture, index) => (fixture.kind === kind ? [`${path}.${index}.kind=lamp`] : []));
  return {
    name: `no-${kind}`,
    changesFor: ({ gifts, town }) => [
      ...changes('gifts', gifts),
      ...changes('town.wiring.standing', town.wiring?.standing),
    ],
  };
}

/** Each takes away one thing that the player can use. */
export const VARIANTS: readonly Variant<LumenSetup>[] = [
  ...['lamp', 'beacon', 'prism', 'mirror', 'lighthouse'].map(removed),
  ...['sodium', 'lantern', 'searchlight'].map(madeLamp),
  ban('spare-cable', 'supply.spareCable=0', ({ supply }) => supply?.spareCable),
  ban('overload', 'supply.fuses=0', ({ supply }) => supply?.fuses),
  ban('herding', 'forkPaces=0', ({ town }) => joinsOf(linesOf(town)).some((next) => next.length > 1)),
];
