import type { Device } from '../../../platform/input/InputRouter';
import { t } from '../../../sim/text';
import type { Message } from '../../../ui/widgets/Toast';
import type { Refusal } from '../rules/model';
import type { PathguardState } from '../rules/PathguardState';
import { planWave } from '../rules/waves';
import { INKS } from './theme';

export function restartPrompt(device: Device): string {
  return t(
    '{device, select, touch {Tap Restart to play again.} gamepad {Choose Restart to play again.} other {Press R to restart.}}',
    { device },
  );
}

/** Everything that the game says in a toast, worded for the device in use. */
export class Messages {
  readonly paused: Message = { title: t('Paused'), pressing: true, detail: t('You can still build') };
  /** For when a wave is running and the rules allow no building in one. */
  readonly pausedMidWave: Message = { title: t('Paused'), pressing: true };

  constructor(private readonly input: { readonly device: Device }) {}

  /** Stays between waves, clear of the board, once a passing message has gone. */
  nextStep({ data, freeCells, nextTowerCost }: PathguardState): Message {
    if (data.towers.length === 0) return { title: this.buildPrompt(nextTowerCost) };
    if (data.coins < nextTowerCost || freeCells === 0) return { title: this.prompt(data.wave) };
    return {
      title: t('You have {coins, plural, one {# coin} other {# coins}} to build with', { coins: data.coins }),
      detail: this.prompt(data.wave),
      color: INKS.gold,
    };
  }

  welcome({ setup, nextTowerCost }: PathguardState): Message {
    const title = this.buildPrompt(nextTowerCost);
    const { costStep } = setup.tuning.tower;
    const detail =
      costStep > 0
        ? t('Each tower costs {costStep} more. Build between waves.', { costStep })
        : this.prompt(1);
    return { title, detail, seconds: 4 };
  }

  built(cost: number): Message {
    return { title: t('Tower built (−{cost})', { cost }), color: INKS.lavender, seconds: 0.8 };
  }

  sold(refund: number): Message {
    return { title: t('Tower sold (+{refund})', { refund }), color: INKS.gold, seconds: 0.8 };
  }

  waveStarted(wave: number, { setup }: PathguardState): Message {
    const { enemies, hitPoints } = planWave(setup.tuning, wave);
    return {
      title: t('Wave {wave} started', { wave }),
      detail: t(
        '{enemies, plural, one {# enemy} other {# enemies}}, {hitPoints, plural, one {# hit point} other {# hit points}} each',
        { enemies, hitPoints },
      ),
      seconds: 1.3,
    };
  }

  waveCleared(wave: number, reward: number, autoStart: boolean, record: boolean): Message {
    const detail = autoStart
      ? t('Wave {wave} starts in a moment', { wave: wave + 1 })
      : this.prompt(wave + 1);
    const title = t(
      'Wave {wave} cleared! +{reward, plural, one {# coin} other {# coins}}{record, select, true { · New best!} other {}}',
      { wave, reward, record },
    );
    return { title, detail, color: record ? INKS.gold : INKS.teal, seconds: 2.2 };
  }

  autoStart(on: boolean): Message {
    return on
      ? { title: t('Auto-start on'), detail: t('Each cleared wave brings on the next') }
      : { title: t('Auto-start off') };
  }

  stillRunning(wave: number): Message {
    return { title: t('Wave {wave} is still running', { wave }) };
  }

  refused(refusal: Refusal, { nextTowerCost }: PathguardState): Message {
    const titles: Record<Refusal, string> = {
      onPath: t('Can’t build on the path'),
      occupied: t('That cell is already occupied'),
      outOfBounds: t('Out of bounds: build on the board'),
      notEnoughCoins: t('Not enough coins (need {nextTowerCost})', { nextTowerCost }),
      waveRunning: t('Build and sell between waves'),
      gameOver: `${t('Game over.')} ${restartPrompt(this.input.device)}`,
      noTower: t('Choose a tower to sell'),
      notInThisMode: '',
      notSellable: t('Towers can be sold only in Challenge'),
    };
    return { title: titles[refusal], color: INKS.red, seconds: 1.5 };
  }

  private buildPrompt(cost: number): string {
    const { device } = this.input;
    return t(
      '{device, select, touch {Tap a dark cell to build ({cost})} gamepad {Choose a dark cell to build ({cost})} other {Click a dark cell to build ({cost})}}',
      { device, cost },
    );
  }

  private prompt(wave: number): string {
    const { device } = this.input;
    return t(
      '{device, select, touch {Tap Start wave to begin} gamepad {Press X to start wave {wave}} other {Press Space to start wave {wave}}}',
      { device, wave },
    );
  }
}
