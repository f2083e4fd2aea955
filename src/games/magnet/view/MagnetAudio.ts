import type { HudHost } from '../../../shell/game';
import type { MagnetEvent } from '../rules/model';
import type { Controller } from './Controller';
import { BAR_SECONDS, MUSIC, SOUNDS } from './sounds';

/** A timed gate further off than this moves unheard, or four of them would never stop clacking. */
const EARSHOT_CELLS = 6;

/** What is heard and felt: effects, the magnet's hum, the music and vibration. */
export class MagnetAudio {
  private bar = 0;
  private secondsToBar = 0;
  private piece = 0;
  private humHz = 0;

  constructor(
    private readonly host: HudHost,
    private readonly controller: Controller,
  ) {}

  announce(event: MagnetEvent): void {
    const { data, rail, setup } = this.controller.state;
    const { speaker } = this.host;
    switch (event.type) {
      case 'pressed':
        return speaker.play(SOUNDS.grab);
      case 'repelled':
        this.vibrate(15);
        return speaker.play(SOUNDS.repel);
      case 'bounced':
        this.vibrate(Math.round(10 * event.speed));
        return speaker.play(SOUNDS.bounce);
      case 'padPressed':
        this.vibrate(20);
        return speaker.play(SOUNDS.pad);
      case 'gateMoved': {
        const gate = setup.level.gates[event.gate];
        const far =
          gate?.kind === 'timed' && Math.abs(rail.station(gate.at) - data.ball.distance) > EARSHOT_CELLS;
        return far ? undefined : speaker.play(event.open ? SOUNDS.gateOpen : SOUNDS.gateShut);
      }
      case 'finished':
        this.vibrate([30, 50, 60]);
        return speaker.play(SOUNDS.goal);
    }
  }

  update(seconds: number): void {
    const { state, session } = this.controller;
    const { data, rail } = state;
    const paused = session.mode !== 'backdrop' && !session.running && !session.run.over;
    const { speaker } = this.host;
    const piece = rail.pieceIndexAt(data.ball.distance);
    if (Math.abs(piece - this.piece) === 1 && data.started) speaker.play(SOUNDS.joint);
    this.piece = piece;

    // The hum climbs with the ball's speed.
    const humHz = data.holding && !paused ? 98 + Math.round(14 * Math.abs(data.ball.speed)) : 0;
    if (humHz !== this.humHz) speaker.setDrone(humHz, humHz && 0.09);
    this.humHz = humHz;

    this.secondsToBar -= paused ? 0 : seconds;
    if (this.secondsToBar >= 0) return;
    this.secondsToBar += BAR_SECONDS;
    const bar = MUSIC[this.bar++ % MUSIC.length];
    if (bar) speaker.play(bar);
  }

  private vibrate(pattern: VibratePattern): void {
    // Browsers complain of a vibration before the first press, and Safari has none. Firefox before 120 cannot say if there has been one.
    if ('vibrate' in navigator && navigator.userActivation?.hasBeenActive && !this.host.overlay.reducedMotion)
      navigator.vibrate(pattern);
  }
}
