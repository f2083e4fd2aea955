import type { Speaker } from '../../../../platform/audio/Speaker';
import { announceRefusals } from '../../../../shell/hud/refusals';
import { msg, t, type Text } from '../../../../sim/text';
import type { Message, Toast } from '../../../../ui/widgets/Toast';
import { nextTier } from '../../rules/maze/building';
import type { MazeEvent, Refusal } from '../../rules/maze/model';
import { enemyType, machineType, type Weapon } from '../../rules/maze/setup';
import { SOUNDS as ROAD_SOUNDS } from '../sounds';
import { INKS } from '../theme';
import type { Controller } from './Controller';
import { lessonFor } from './lessons';
import { ENEMIES, enemyName, machineName, MACHINES } from './looks';
import { ATTACK_SOUNDS, BOSS_SOUND, SOUNDS } from './sounds';

export const REFUSALS: Record<Refusal, Text> = {
  gameOver: msg('The game is over'),
  outOfBounds: msg('Build on the island'),
  waveRunning: msg('Wait until the wave is over'),
  badGround: msg('That ground takes no tower'),
  occupied: msg('That cell is already occupied'),
  wouldSeal: msg('That would seal the way'),
  notEnoughCoins: msg('Not enough coins'),
  noTower: msg('Select a tower to sell'),
  noSuchMachine: msg('That machine is not on this island'),
  notAShape: msg('Select a tower that is part of a shape'),
  noMachine: msg('Select a machine to upgrade'),
  fullyUpgraded: msg('It is fully upgraded'),
  nothingToUndo: msg('Nothing to undo since the last wave'),
  noSuchOffer: msg('Only one wave can come next'),
};

const PAUSED: Message = { title: msg('Paused'), pressing: true };

/** What is selected, or else the lesson. */
function promptFor(controller: Controller): Message | undefined {
  const { state, selected, candidate, machine, shownKind, lesson, isBuilding } = controller;
  const { tuning } = state.setup;
  const kind = candidate?.kind ?? machine?.kind ?? shownKind;
  if (lesson && (lesson.atFuse || lesson.at || kind === undefined)) return lesson.message;
  if (kind === undefined)
    return isBuilding && state.data.towers.length === 0
      ? {
          title: msg(
            '{device, select, touch {Tap a cell twice to build ({cost})} gamepad {Choose a cell to build ({cost})} other {Click a cell to build ({cost})}}',
            { cost: state.nextTowerCost },
          ),
        }
      : undefined;
  const type = machineType(tuning, kind);
  const { line, upgrade, color } = MACHINES[type.look];
  const name = machineName(type);
  if (machine) {
    const [now, next] = [type.tiers[machine.tier] as Weapon, nextTier({ tuning }, machine)];
    const figures = next && {
      from: now.damage,
      to: next.damage,
      same: now.damage === next.damage,
      effect: t(upgrade),
    };
    const detail = figures
      ? t(
          '{same, select, true {Upgrade: {effect}} other {Upgrade: damage from {from} to {to}. {effect}}}',
          figures,
        )
      : upgrade;
    return { title: name, detail, color };
  }
  const hasOthers = selected !== undefined && controller.ready(undefined, selected).length > 1;
  return {
    title: hasOthers ? t('{name} · select again for another shape', { name }) : name,
    detail: line,
    color,
  };
}

/** Turns what happens into words and sounds, and puts up the lessons. */
export class Announcer {
  constructor(
    private readonly controller: Controller,
    private readonly toast: Toast,
    private readonly speaker: Speaker,
  ) {
    announceRefusals(controller.session, toast, speaker, {
      words: REFUSALS,
      color: INKS.red,
      sound: ROAD_SOUNDS.refused,
    });
    controller.onNothingToFuse.listen(() => toast.show({ title: REFUSALS.notAShape, color: INKS.red }));
  }

  announce(event: MazeEvent): void {
    const sound = event.type === 'fired' ? ATTACK_SOUNDS[event.attack] : SOUNDS[event.type];
    const message = this.messageFor(event);
    if (sound) this.speaker.play(sound);
    if (message) this.toast.show(message);
    if (message && event.type === 'spawned') this.speaker.play(BOSS_SOUND);
  }

  update(): void {
    const { controller, toast } = this;
    const { session, state } = controller;
    controller.lesson = lessonFor(controller);
    if (session.run.over) toast.dismiss();
    const isPlaying = session.mode === 'playing' && !session.run.over;
    // Nothing moves between waves, so a pause there needs no word.
    const prompt = !isPlaying
      ? undefined
      : session.paused && state.data.waveActive
        ? PAUSED
        : promptFor(controller);
    // A toast compares messages by identity, and would speak a new one on every frame.
    if (JSON.stringify(prompt) !== JSON.stringify(toast.standing)) toast.standing = prompt;
  }

  private messageFor(event: MazeEvent): Message | undefined {
    switch (event.type) {
      case 'waveCleared':
        return {
          title: t('Wave {wave} cleared! +{reward, plural, one {# coin} other {# coins}}', {
            wave: event.wave,
            reward: event.reward,
          }),
          color: INKS.teal,
          seconds: 1.5,
        };
      case 'bridgesOpened':
        return {
          title: t('The bridge is down'),
          detail: t('Check the path before the next wave'),
          color: INKS.gold,
          seconds: 3.5,
        };
      case 'smashed':
        return { title: t('A tower is smashed'), detail: t('It is mended after the wave'), color: INKS.red };
      case 'spawned': {
        const type = enemyType(this.controller.state.setup.tuning, event.kind);
        const { line, color } = ENEMIES[type.look];
        return type.boss ? { title: enemyName(type), detail: line, color, seconds: 4 } : undefined;
      }
      default:
        return undefined;
    }
  }
}
