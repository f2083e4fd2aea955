import type { HudHost } from '../../../shell/game';
import type { MagnetEvent } from '../rules/model';
import type { Controller } from './Controller';
import { Feedback } from './Feedback';
import { SOUNDS } from './sounds';

/** A timed gate further off than this moves unheard, or four of them would never stop clacking. */
const EARSHOT_CELLS = 6;

/** The sounds of the first ten levels. */
export class MagnetAudio {
  private readonly feedback: Feedback;
  private piece = 0;

  constructor(
    private readonly host: HudHost,
    private readonly controller: Controller,
  ) {
    this.feedback = new Feedback(host, controller);
  }

  announce(event: MagnetEvent): void {
    const { data, rail, setup } = this.controller.state;
    const { speaker } = this.host;
    switch (event.type) {
      case 'pressed':
        return speaker.play(SOUNDS.grab);
      case 'repelled':
        this.feedback.vibrate(15);
        return speaker.play(SOUNDS.repel);
      case 'bounced':
        this.feedback.vibrate(Math.round(10 * event.speed));
        return speaker.play(SOUNDS.bounce);
      case 'padPressed':
        this.feedback.vibrate(20);
        return speaker.play(SOUNDS.pad);
      case 'gateMoved': {
        const gate = setup.level.gates[event.gate];
        const far =
          gate?.kind === 'timed' && Math.abs(rail.station(gate.at) - data.ball.distance) > EARSHOT_CELLS;
        return far ? undefined : speaker.play(event.open ? SOUNDS.gateOpen : SOUNDS.gateShut);
      }
      case 'finished':
        this.feedback.vibrate([30, 50, 60]);
        return speaker.play(SOUNDS.goal);
    }
  }

  update(): void {
    const { data, rail } = this.controller.state;
    const { speaker } = this.host;
    const piece = rail.pieceIndexAt(data.ball.distance);
    if (Math.abs(piece - this.piece) === 1 && data.started) speaker.play(SOUNDS.joint);
    this.piece = piece;
    this.feedback.update(data.ball.speed);
  }
}
