import { Random } from '../../../../../sim/state/Random';
import { repair } from '../fight/actions';
import type { Choice, World } from '../model';
import type { Act, FightKind } from '../setup';
import { factorOf } from '../tally';
import { currentStop, generateMap } from './map';
import { cardReward, noteFound, relicReward } from './offers';

export function drawMap({ data, acts }: World): void {
  data.map = Random.resume(data.luck.course, (random) => generateMap(acts[data.act] as Act, random));
  data.route = [];
}

/** The keep moves on to another arena, and its structures come back as cards. */
function startNextAct(world: World): void {
  const { data, tuning } = world;
  data.act++;
  data.structures = [];
  repair(world, Math.round(tuning.actRepair * (data.maxHealth - data.health)));
  drawMap(world);
  world.emit({ type: 'actStarted' });
}

/** Puts these ahead of any that are waiting. With none left to ask, the player is back on the map. */
export function ask(world: World, ...choices: Choice[]): void {
  const { data } = world;
  data.choices.unshift(...choices.filter(({ offers }) => offers.length > 0));
  data.phase = data.choices.length > 0 ? 'choice' : 'map';
  for (const gain of data.choices[0]?.offers.flatMap(({ gains }) => gains) ?? []) {
    if (gain.type === 'card') noteFound(world, gain.card);
    if (gain.type === 'relic') noteFound(world, gain.relic);
  }
  if (data.phase === 'map' && data.route.length === data.map.length) startNextAct(world);
}

export function claimSpoils(world: World): void {
  const { data, tuning, acts } = world;
  const kind = currentStop(data)?.kind as FightKind;
  if (kind === 'champion' && data.act === acts.length - 1) {
    data.outcome = 'won';
    return world.emit({ type: 'won' });
  }
  data.gold += Math.round(tuning.spoils.gold[kind] * factorOf(data, 'income'));
  world.emit({ type: 'fightWon' });
  const relics = kind === 'fight' ? [] : [relicReward(world, kind === 'champion')];
  ask(world, ...relics, cardReward(world, kind === 'champion'));
}
