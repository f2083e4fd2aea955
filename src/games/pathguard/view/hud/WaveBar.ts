import { toSeconds } from '../../../../sim/state/ticks';
import { t } from '../../../../sim/text';
import { place, type Overlay } from '../../../../ui/Overlay';
import { Button } from '../../../../ui/widgets/Button';
import { planWave } from '../../rules/waves';
import type { Controller } from '../Controller';
import { THEME } from '../theme';
import type { HudLayout } from './layout';

const { plain, primary, chosen } = THEME.buttons;
/** Still a button, so that it catches presses and can say why not, but it does not invite one. */
const WAITING = { ...plain, hoverFill: plain.fill };

/** The buttons that pace the game: auto-start, start and speed. */
export class WaveBar {
  private readonly auto: Button;
  private readonly start: Button;
  private readonly speed: Button;

  constructor(
    private readonly overlay: Overlay,
    private readonly controller: Controller,
  ) {
    const add = (name: string, textSize: number, onPress: () => void, hint?: string): Button =>
      new Button(overlay, overlay.root, { name, textSize, onPress, hint });
    this.auto = add('auto start', 14, () => controller.toggleAutoStart(), t('Start each wave by itself (A)'));
    this.start = add('start wave', 16, () => controller.startWave());
    this.speed = add('speed', 17, () => controller.session.cycleSpeed(), t('Speed (1, 2, 3)'));
  }

  place({ auto, start, speed }: HudLayout): void {
    place(this.auto, auto);
    place(this.start, start);
    place(this.speed, speed);
  }

  update(): void {
    const { autoStart, session, state, ticksToAutoStart } = this.controller;
    const { wave, waveActive } = state.data;
    this.auto.setText(t('Auto'), autoStart ? t('on') : t('off'));
    this.auto.restyle(autoStart ? chosen : plain);
    this.speed.setText(`${session.speed}×`);
    this.speed.restyle(session.speed > 1 ? chosen : plain);

    const next = t('Next: {enemies, plural, one {# enemy} other {# enemies}}', {
      enemies: planWave(state.setup.tuning, wave).enemies,
    });
    this.start.restyle(
      session.run.over || session.timeline || (waveActive && !session.paused) ? WAITING : primary,
    );
    const left = state.data.unspawned + state.data.enemies.length;
    this.start.showProgress(
      waveActive && session.running ? 1 - left / planWave(state.setup.tuning, wave).enemies : undefined,
    );
    if (session.run.over) this.start.setText(state.data.outcome === 'won' ? t('Victory') : t('Game over'));
    else if (waveActive)
      this.overlay.partialRepaint.within(this.start, () =>
        this.start.setText(
          session.paused && !session.timeline ? t('Resume') : t('Wave {wave}', { wave }),
          t('{left} to go', { left }),
        ),
      );
    else if (ticksToAutoStart)
      this.start.setText(t('Starts in {seconds}', { seconds: Math.ceil(toSeconds(ticksToAutoStart)) }), next);
    else this.start.setText(t('Start wave'), next);
  }
}
