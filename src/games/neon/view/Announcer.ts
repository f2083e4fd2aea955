import type { Speaker } from '../../../platform/audio/Speaker';
import { announceRefusals } from '../../../shell/hud/refusals';
import { plural } from '../../../ui/text/plural';
import type { Message, Toast } from '../../../ui/widgets/Toast';
import type { NeonEvent, Refusal } from '../rules/model';
import type { EnemyKind } from '../rules/tuning';
import { IDLE_CREDITS, type Controller } from './Controller';
import { ENEMIES, TOWERS } from './looks';
import { SHOTS, SOUNDS } from './sounds';
import { INKS } from './theme';

const REFUSALS: Record<Refusal, string> = {
  gameOver: 'The siege is over',
  outOfBounds: 'Build on the roof',
  onTrack: 'Can’t build on the track',
  noPlot: 'Build on a marked plot',
  occupied: 'A tower stands there',
  unavailable: 'That tower is not available',
  notEnoughCredits: 'Not enough credits',
  noTower: 'Pick a tower first',
  fullyUpgraded: 'Fully upgraded',
  stillSpawning: 'This wave is still arriving',
  noMoreWaves: 'This is the last wave',
};

const PROMPTS = {
  paused: { title: 'Paused', pressing: true, detail: 'You can still build and upgrade' },
  pickCard: { title: 'Pick a tower card', detail: `The ${TOWERS.blaster.name} is a good start` },
  pickPlot: { title: 'Now pick a plot beside the track', detail: 'Inside a bend is best' },
  confirm: { title: 'Tap the ghost again to build' },
  spend: { title: 'Spend your credits', detail: 'Build more towers, or pick one to upgrade it' },
  ice: { title: `Add an ${TOWERS.ice.name} tower`, detail: 'Slowed enemies stay under fire for longer' },
  start: { title: 'Build a few more, then Start Wave' },
} satisfies Record<string, Message>;

/** Turns what happens into toasts and sounds, and leads a new player to the first wave. */
export class Announcer {
  private lastLeak: EnemyKind | undefined;

  constructor(
    private readonly controller: Controller,
    private readonly toast: Toast,
    private readonly speaker: Speaker,
  ) {
    announceRefusals(controller.session, toast, speaker, {
      words: REFUSALS,
      color: INKS.red,
      sound: SOUNDS.refused,
    });
  }

  announce(event: NeonEvent): void {
    const { speaker, toast } = this;
    switch (event.type) {
      case 'fired':
        return speaker.play(SHOTS[event.kind]);
      case 'landed':
        if (event.splashCells > 0) speaker.play(SOUNDS.blast);
        return;
      case 'spawned':
        if (event.kind !== 'boss') return;
        toast.show({ title: 'Boss on the roof', color: INKS.red });
        return speaker.play(SOUNDS.boss);
      case 'waveStarted':
        toast.show(this.waveMessage(event.wave, event.earlyBonus));
        break;
      case 'waveCleared':
        if (event.wave < this.controller.state.data.wavesStarted) break;
        toast.show({
          ...this.clearedMessage(event.wave, event.bonus),
          ...this.introduction(event.wave + 1, 'Next'),
        });
        break;
      case 'leaked':
        this.lastLeak = event.kind;
        break;
      case 'won':
      case 'lost':
        toast.dismiss();
        break;
      default:
    }
    speaker.play(SOUNDS[event.type]);
  }

  update(): void {
    this.toast.standing = this.prompt;
  }

  private get prompt(): Message | undefined {
    const { session, state, armed, proposed } = this.controller;
    if (session.run.over || session.mode !== 'playing') return undefined;
    if (armed && proposed && !state.check({ type: 'build', kind: armed, ...proposed }))
      return PROMPTS.confirm;
    const { wavesStarted, credits } = state.data;
    if (wavesStarted > 0 && session.paused) return PROMPTS.paused;
    const lacksIce =
      wavesStarted >= 4 && wavesStarted < 9 && !state.data.towers.some(({ kind }) => kind === 'ice');
    if (lacksIce && !state.waveActive && this.controller.canAfford('ice')) return PROMPTS.ice;
    if (wavesStarted > 0)
      return wavesStarted < 4 && credits >= IDLE_CREDITS && !armed ? PROMPTS.spend : undefined;
    if (state.data.towers.length === 0) return armed ? PROMPTS.pickPlot : PROMPTS.pickCard;
    return this.controller.canAfford('blaster') && !this.controller.selected ? PROMPTS.start : undefined;
  }

  private clearedMessage(wave: number, bonus: number): Message {
    const lost = this.controller.state.data.livesLostByWave[wave - 1] ?? 0;
    if (lost === 0) return { title: `Wave ${wave} cleared: +${bonus} credits`, color: INKS.green };
    const title = `Wave ${wave} over: ${plural(lost, 'life', 'lives')} lost, +${bonus} credits`;
    return { title, detail: this.lastLeak && ENEMIES[this.lastLeak].answer, color: INKS.gold, seconds: 4 };
  }

  private waveMessage(wave: number, earlyBonus: number): Message {
    const color = INKS.pink;
    // Any other wave was introduced when the one before it was cleared.
    if (earlyBonus === 0)
      return { title: `Wave ${wave}`, color, ...(wave === 1 && this.introduction(1, 'New')) };
    return {
      title: `Wave ${wave}, called early: +${earlyBonus} credits`,
      color,
      ...this.introduction(wave, 'New'),
    };
  }

  /** A line on the enemy that comes for the first time in this wave, if one does. */
  private introduction(wave: number, lead: string): Partial<Message> {
    const { waves } = this.controller.state.setup;
    const met = waves.slice(0, wave - 1).flatMap(({ groups }) => groups.map(({ kind }) => kind));
    const stranger = waves[wave - 1]?.groups.find(({ kind }) => !met.includes(kind));
    if (!stranger) return {};
    const { name, line } = ENEMIES[stranger.kind];
    return { detail: `${lead}: ${name}. ${line}`, seconds: 6 };
  }
}
