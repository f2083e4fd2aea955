import { t } from '../../../../../sim/text';
import { place, type Overlay } from '../../../../../ui/Overlay';
import { Button, type ButtonOptions } from '../../../../../ui/widgets/Button';
import { nextTier } from '../../../rules/maze/building';
import { machineType } from '../../../rules/maze/setup';
import { INKS, THEME } from '../../theme';
import type { Controller } from '../Controller';
import { machineName } from '../looks';
import type { HudLayout } from './layout';

const { plain, primary } = THEME.buttons;
const GOLD = { ...primary, fill: INKS.gold, hoverFill: '#ffe392' };
const POINTED = { ...GOLD, border: '#ffffff', borderWidth: 4 };
/** Still a button, so that it catches presses and can say why not, but it does not invite one. */
const WAITING = { ...plain, hoverFill: plain.fill, ink: THEME.mutedInk };

const coins = (count: number): string => t('{count, plural, one {# coin} other {# coins}}', { count });

/** The buttons that act on the run: Fuse or Upgrade, Sell, Undo and Start. */
export class Actions {
  private readonly buttons: Record<'act' | 'sell' | 'undo' | 'start' | 'skip', Button>;

  constructor(
    private readonly overlay: Overlay,
    private readonly controller: Controller,
  ) {
    const add = (options: ButtonOptions): Button =>
      new Button(overlay, overlay.root, { textSize: 14, ...options });
    /** For a button that then goes, or means something else. */
    const once = (act: () => void) => (): void => {
      act();
      overlay.input.controlsChanged();
    };
    this.buttons = {
      act: add({
        name: 'fuse',
        hint: t('Fuse or upgrade (E)'),
        releasesFocus: true,
        onPress: once(() => controller.act()),
      }),
      sell: add({
        name: 'sell',
        hint: t('Sell (X)'),
        releasesFocus: true,
        onPress: once(() => controller.sell()),
      }),
      undo: add({
        name: 'undo',
        text: t('Undo'),
        hint: t('Free until the wave starts (U)'),
        onPress: () => controller.undo(),
      }),
      start: add({ name: 'start wave', textSize: 16, onPress: () => controller.startWave() }),
      skip: add({ name: 'skip lesson', text: t('Skip tips'), onPress: once(() => controller.skipLessons()) }),
    };
  }

  place(layout: HudLayout): void {
    for (const [name, button] of Object.entries(this.buttons))
      place(button, layout[name as keyof Actions['buttons']]);
  }

  update(): void {
    const { state, session, lesson } = this.controller;
    const { undo, start, skip } = this.buttons;
    undo.isVisible = start.isVisible = !session.page;
    skip.isVisible = lesson !== undefined;
    undo.restyle(session.awaitsPlayer && !state.check({ type: 'undo' }) ? plain : WAITING);
    this.writeSelection();
    this.writeStart();
  }

  private writeSelection(): void {
    const { state, selected, machine, candidate, isBuilding, lesson } = this.controller;
    const { act, sell } = this.buttons;
    const { tuning } = state.setup;
    const building = isBuilding && selected ? (machine ?? state.towerAt(selected)) : undefined;
    const type = candidate && machineType(tuning, candidate.kind);
    const tier = type ? type.tiers[0] : machine && nextTier({ tuning }, machine);
    sell.isVisible = building !== undefined;
    act.isVisible = building !== undefined && tier !== undefined;
    if (building) sell.setText(machine ? t('Split') : t('Sell'), `+${coins(building.refund)}`);
    if (!tier) return;
    act.setText(type ? t('Fuse {name}', { name: machineName(type) }) : t('Upgrade'), coins(tier.cost));
    act.restyle(tier.cost > state.data.coins ? WAITING : lesson?.atFuse ? POINTED : GOLD);
  }

  private writeStart(): void {
    const { state, session } = this.controller;
    const { start } = this.buttons;
    const { wave, waveActive, outcome } = state.data;
    const isPaused = session.paused && !session.timeline;
    start.restyle(session.run.over || session.timeline || (waveActive && !isPaused) ? WAITING : primary);
    if (session.run.over) start.setText(outcome === 'won' ? t('Victory') : t('Game over'));
    else if (!waveActive) start.setText(t('Start wave'));
    else
      this.overlay.partialRepaint.within(start, () =>
        start.setText(
          isPaused ? t('Resume') : t('Wave {wave}', { wave }),
          t('{left} to go', { left: state.enemiesLeft }),
        ),
      );
  }
}
