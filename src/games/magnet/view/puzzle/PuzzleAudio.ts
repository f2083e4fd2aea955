import type { Sound } from '../../../../platform/audio/Mixer';
import type { HudHost } from '../../../../shell/game';
import type { PuzzleEvent } from '../../rules/puzzle/model';
import { Feedback } from '../Feedback';
import { SOUNDS } from '../sounds';
import type { Controller } from './Controller';
import { PUZZLE_SOUNDS } from './sounds';

const SOUND_OF: Partial<Record<PuzzleEvent['type'], Sound>> = {
  pressed: SOUNDS.grab,
  repelled: SOUNDS.repel,
  bounced: SOUNDS.bounce,
  landed: SOUNDS.bounce,
  sunk: SOUNDS.goal,
  knocked: PUZZLE_SOUNDS.clack,
  jumped: PUZZLE_SOUNDS.jump,
  fell: PUZZLE_SOUNDS.fall,
  returned: PUZZLE_SOUNDS.pop,
  flipped: PUZZLE_SOUNDS.flip,
  gemTaken: PUZZLE_SOUNDS.gem,
  flagReached: PUZZLE_SOUNDS.flag,
};

const VIBRATION_OF: Partial<Record<PuzzleEvent['type'], VibratePattern>> = {
  repelled: 15,
  bounced: 15,
  knocked: 20,
  landed: 25,
  fell: 40,
  finished: [30, 50, 60],
};

/** A machine on a clock is heard only within this distance of a ball, or it would never stop. */
const EARSHOT_CELLS = 3;

export class PuzzleAudio {
  private readonly feedback: Feedback;
  private tracks: number[] = [];

  constructor(
    private readonly host: HudHost,
    private readonly controller: Controller,
  ) {
    this.feedback = new Feedback(host, controller);
  }

  announce(event: PuzzleEvent): void {
    const [sound, vibration] = [this.soundOf(event), VIBRATION_OF[event.type]];
    if (sound) this.host.speaker.play(sound);
    if (vibration) this.feedback.vibrate(vibration);
  }

  update(): void {
    const { balls, started } = this.controller.state.data;
    if (started && balls.some(({ track }, index) => track !== (this.tracks[index] ?? track)))
      this.host.speaker.play(SOUNDS.joint);
    this.tracks = balls.map(({ track }) => track);
    this.feedback.update(Math.max(...balls.map(({ speed }) => Math.abs(speed))));
  }

  private soundOf(event: PuzzleEvent): Sound | undefined {
    if (event.type === 'padSwitched') return event.on ? SOUNDS.pad : PUZZLE_SOUNDS.padOff;
    if (event.type !== 'machineStarted') return SOUND_OF[event.type];
    const { course, data } = this.controller.state;
    const machine = course.machines[event.machine];
    if (!machine) return undefined;
    const isNear = data.balls.some(({ x, y }) => Math.hypot(x - machine.x, y - machine.y) < EARSHOT_CELLS);
    if ('seconds' in machine && !isNear) return undefined;
    if (machine.kind !== 'gate') return PUZZLE_SOUNDS.motor;
    return event.on ? SOUNDS.gateOpen : SOUNDS.gateShut;
  }
}
