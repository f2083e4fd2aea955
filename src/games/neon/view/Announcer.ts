import type { Speaker } from '../../../platform/audio/Speaker';
import { announceRefusals } from '../../../shell/hud/refusals';
import { t, msg, type Text } from '../../../sim/text';
import type { Message, Toast } from '../../../ui/widgets/Toast';
import type { NeonEvent, Refusal } from '../rules/model';
import { partnersOf, towerType, enemyType, type TowerLook } from '../rules/tuning';
import { waveAt } from '../rules/waveList';
import { IDLE_CREDITS, type Controller } from './Controller';
import { lessonFor } from './lessons';
import { enemyProfile, towerProfile } from './looks';
import { shotSound, SOUNDS } from './sounds';
import { INKS } from './theme';

const REFUSALS: Record<Refusal, Text> = {
  gameOver: msg('The siege is over'),
  outOfBounds: msg('Build on the roof'),
  onTrack: msg('Can’t build on the track'),
  noPlot: msg('Build on a marked plot'),
  occupied: msg('A tower stands there'),
  unavailable: msg('That tower is not available'),
  notEnoughCredits: msg('Not enough credits'),
  noTower: msg('Pick a tower first'),
  fullyUpgraded: msg('Fully upgraded'),
  stillSpawning: msg('This wave is still arriving'),
  noMoreWaves: msg('This is the last wave'),
  tooManyTowers: msg('You may have no more towers here'),
  duringWave: msg('Only between waves'),
  notReady: msg('Upgrade it first'),
  noJunction: msg('There is no junction there'),
  junctionLocked: msg('This junction is stuck'),
  coolingDown: msg('Not ready yet'),
  noWave: msg('Only during a wave'),
  noTarget: msg('There is nothing in reach'),
  noAbility: msg('Not in this mission'),
  notEndless: msg('Endless waves come after the last'),
};

const PROMPTS = {
  paused: { title: msg('Paused'), pressing: true, detail: msg('You can still build and upgrade') },
  pausedInWave: { title: msg('Paused'), pressing: true },
  pickCard: { title: msg('Pick a tower card'), detail: msg('The Blaster is a good start') },
  pickAnyCard: { title: msg('Pick a tower card') },
  pickPlot: { title: msg('Now pick a plot beside the track'), detail: msg('Inside a bend is best') },
  confirm: { title: msg('Tap the ghost again to build') },
  spend: { title: msg('Spend your credits'), detail: msg('Build more towers, or pick one to upgrade it') },
  ice: { title: msg('Add an Ice tower'), detail: msg('Slowed enemies stay under fire for longer') },
  start: { title: msg('Build a few more, then Start Wave') },
  emp: { title: msg('Pick where the EMP falls'), pressing: true },
  overdrive: { title: msg('Pick the towers to overdrive'), pressing: true },
  endless: {
    title: msg('Endless waves'),
    detail: msg('Each is tougher than the last. Your stars are safe.'),
  },
} satisfies Record<string, Message>;

const NEW_ENEMY = msg('New: {name}. {line}');

/** Turns what happens into toasts and sounds, and leads a new player to the first wave. */
export class Announcer {
  private lastLeak: string | undefined;
  /** The kinds whose pairing has been pointed out in this visit. */
  private readonly combosTold = new Set<string>();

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
    const { tuning } = this.controller.state.setup;
    switch (event.type) {
      case 'fired':
        return speaker.play(shotSound(towerType(tuning, event.kind).look));
      case 'landed':
        if (event.splashCells > 0) speaker.play(SOUNDS.blast);
        return;
      case 'spawned':
        if (!enemyType(tuning, event.kind).boss) return;
        toast.show(this.bossMessage(event.kind));
        return speaker.play(SOUNDS.boss);
      case 'bossEnraged':
        return speaker.play(SOUNDS.boss);
      case 'combo':
        this.tellCombo(event.kind);
        break;
      case 'waveStarted':
        toast.show(this.waveMessage(event.wave, event.earlyBonus));
        break;
      case 'waveCleared':
        if (event.wave < this.controller.state.data.wavesStarted) break;
        toast.show({
          ...this.clearedMessage(event.wave, event.bonus),
          ...this.introduction(event.wave + 1, msg('Next: {name}. {line}')),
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
    const { session, state, armed, ability, proposed } = this.controller;
    if (session.run.over || session.mode !== 'playing') return undefined;
    if (armed && proposed && !state.check({ type: 'build', kind: armed, ...proposed }))
      return PROMPTS.confirm;
    const { wavesStarted, credits, mission } = state.data;
    if (ability) return PROMPTS[ability];
    if (mission?.endless && wavesStarted === state.setup.waves.length) return PROMPTS.endless;
    if (wavesStarted > 0 && session.paused)
      return state.allowsBuilding ? PROMPTS.paused : PROMPTS.pausedInWave;
    // A daily level has no lesson, and may be a new player's first.
    const isUntaught = !session.run.level && wavesStarted === 0 && state.data.towers.length === 0;
    if (mission && !isUntaught) return lessonFor(this.controller)?.message;
    const { offered } = this.controller;
    const withLook = (look: TowerLook): string | undefined =>
      offered.find((kind) => towerType(state.setup.tuning, kind).look === look);
    const ice = wavesStarted >= 4 && wavesStarted < 9 && !state.waveActive ? withLook('ice') : undefined;
    if (ice && !state.data.towers.some(({ kind }) => kind === ice) && this.controller.canAfford(ice))
      return PROMPTS.ice;
    if (wavesStarted > 0)
      return wavesStarted < 4 && credits >= IDLE_CREDITS && !armed ? PROMPTS.spend : undefined;
    if (state.data.towers.length === 0)
      return armed ? PROMPTS.pickPlot : withLook('blaster') ? PROMPTS.pickCard : PROMPTS.pickAnyCard;
    return offered.some((kind) => this.controller.canAfford(kind)) && !this.controller.selected
      ? PROMPTS.start
      : undefined;
  }

  private bossMessage(kind: string): Message {
    const { tuning } = this.controller.state.setup;
    const { name, line } = enemyProfile(tuning, kind);
    return enemyType(tuning, kind).attack
      ? { title: name, detail: line, color: INKS.red, seconds: 4 }
      : { title: t('Boss on the roof'), color: INKS.red };
  }

  private tellCombo(kind: string): void {
    if (this.combosTold.has(kind)) return;
    const { tuning } = this.controller.state.setup;
    const [name, partner] = [kind, partnersOf(tuning, kind)[0] ?? kind].map(
      (own) => towerProfile(tuning, own).name,
    );
    const factor = towerType(tuning, kind).bonus?.factor ?? 1;
    this.combosTold.add(kind);
    this.toast.show({
      title: t('{partner} and {name}: ×{factor} damage', {
        partner: partner ?? '',
        name: name ?? '',
        factor,
      }),
      color: INKS.green,
      seconds: 3,
    });
  }

  private clearedMessage(wave: number, bonus: number): Message {
    const lost = this.controller.state.data.livesLostByWave[wave - 1] ?? 0;
    if (lost === 0)
      return {
        title: t('Wave {wave} cleared: +{bonus, plural, one {# credit} other {# credits}}', { wave, bonus }),
        color: INKS.green,
      };
    const title = t(
      'Wave {wave} over: {lost, plural, one {# life} other {# lives}} lost, +{bonus, plural, one {# credit} other {# credits}}',
      { wave, lost, bonus },
    );
    return {
      title,
      detail: this.lastLeak && enemyProfile(this.controller.state.setup.tuning, this.lastLeak).answer,
      color: INKS.gold,
      seconds: 4,
    };
  }

  private waveMessage(wave: number, earlyBonus: number): Message {
    const color = INKS.pink;
    // Any other wave was introduced when the one before it was cleared.
    if (earlyBonus === 0)
      return { title: t('Wave {wave}', { wave }), color, ...(wave === 1 && this.introduction(1, NEW_ENEMY)) };
    return {
      title: t('Wave {wave}, called early: +{earlyBonus, plural, one {# credit} other {# credits}}', {
        wave,
        earlyBonus,
      }),
      color,
      ...this.introduction(wave, NEW_ENEMY),
    };
  }

  /** A line on the enemy that comes for the first time in this wave, if one does. */
  private introduction(wave: number, wording: Text): Partial<Message> {
    const { waves, tuning } = this.controller.state.setup;
    const met = waves.slice(0, wave - 1).flatMap(({ groups }) => groups.map(({ kind }) => kind));
    const stranger = waveAt({ waves, tuning }, wave).groups.find(({ kind }) => !met.includes(kind));
    if (!stranger) return {};
    const { name, line } = enemyProfile(tuning, stranger.kind);
    return { detail: t(wording, { name, line }), seconds: 6 };
  }
}
