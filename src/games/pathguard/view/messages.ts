import type { Device } from '../../../platform/input/InputRouter';
import { forDevice, hasKeyboard } from '../../../ui/text/prompts';
import type { Message } from '../../../ui/widgets/Toast';
import type { Refusal } from '../rules/model';
import type { PathguardState } from '../rules/PathguardState';
import { planWave } from '../rules/waves';
import { INKS } from './theme';

export function restartPrompt(device: Device): string {
  return hasKeyboard(device) ? 'Press R to restart.' : forDevice('Tap Restart to play again.', device);
}

/** Everything that the game says in a toast, worded for the device in use. */
export class Messages {
  readonly paused: Message = { title: 'Paused', pressing: true, detail: 'You can still build' };
  /** For when a wave is running and the rules allow no building in one. */
  readonly pausedMidWave: Message = { title: 'Paused', pressing: true };

  constructor(private readonly input: { readonly device: Device }) {}

  /** Stays between waves, clear of the board, once a passing message has gone. */
  nextStep({ data, freeCells, nextTowerCost }: PathguardState): Message {
    if (data.towers.length === 0) return { title: `Tap a dark cell to build (${nextTowerCost})` };
    if (data.coins < nextTowerCost || freeCells === 0) return { title: this.prompt(data.wave) };
    return {
      title: `You have ${data.coins} coins to build with`,
      detail: this.prompt(data.wave),
      color: INKS.gold,
    };
  }

  welcome({ setup, nextTowerCost }: PathguardState): Message {
    const title = `Tap a dark cell to build (${nextTowerCost})`;
    const { costStep } = setup.tuning.tower;
    const detail = costStep > 0 ? `Each tower costs ${costStep} more. Build between waves.` : this.prompt(1);
    return { title, detail, seconds: 4 };
  }

  built(cost: number): Message {
    return { title: `Tower built (−${cost})`, color: INKS.lavender, seconds: 0.8 };
  }

  sold(refund: number): Message {
    return { title: `Tower sold (+${refund})`, color: INKS.gold, seconds: 0.8 };
  }

  waveStarted(wave: number, { setup }: PathguardState): Message {
    const { enemies, hitPoints } = planWave(setup.tuning, wave);
    return {
      title: `Wave ${wave} started`,
      detail: `${enemies} enemies, ${hitPoints} hit points each`,
      seconds: 1.3,
    };
  }

  waveCleared(wave: number, reward: number, autoStart: boolean, record: boolean): Message {
    const detail = autoStart ? `Wave ${wave + 1} starts in a moment` : this.prompt(wave + 1);
    const title = `Wave ${wave} cleared! +${reward} coins${record ? ' · New best!' : ''}`;
    return { title, detail, color: record ? INKS.gold : INKS.teal, seconds: 2.2 };
  }

  autoStart(on: boolean): Message {
    return on
      ? { title: 'Auto-start on', detail: 'Each cleared wave brings on the next' }
      : { title: 'Auto-start off' };
  }

  stillRunning(wave: number): Message {
    return { title: `Wave ${wave} is still running` };
  }

  refused(refusal: Refusal, { nextTowerCost }: PathguardState): Message {
    const titles: Record<Refusal, string> = {
      onPath: 'Can’t build on the path',
      occupied: 'That cell is already occupied',
      outOfBounds: 'Out of bounds: build on the board',
      notEnoughCoins: `Not enough coins (need ${nextTowerCost})`,
      waveRunning: 'Build and sell between waves',
      gameOver: `Game over. ${restartPrompt(this.input.device)}`,
      noTower: 'Choose a tower to sell',
      notSellable: 'Towers can be sold only in Challenge',
    };
    return { title: titles[refusal], color: INKS.red, seconds: 1.5 };
  }

  private prompt(wave: number): string {
    const { device } = this.input;
    if (device === 'touch') return 'Tap Start wave to begin';
    return `Press ${device === 'gamepad' ? 'X' : 'Space'} to start wave ${wave}`;
  }
}
