import type { Control } from '@babylonjs/gui/2D/controls/control';
import type { BoardView } from '../../../../render/BoardView';
import type { PlayArea } from '../../../../render/camera/framing';
import type { Rect } from '../../../../render/rect';
import type { HudHost } from '../../../../shell/game';
import { PaceButtons } from '../../../../shell/hud/PaceButtons';
import { t } from '../../../../sim/text';
import { place } from '../../../../ui/Overlay';
import { Button } from '../../../../ui/widgets/Button';
import { ICONS } from '../../../../ui/widgets/icons';
import { Toast } from '../../../../ui/widgets/Toast';
import type { Controller } from '../Controller';
import { BUTTONS, THEME } from '../theme';
import { AbilityButtons } from './AbilityButtons';
import { BossBar } from './BossBar';
import { Dock } from './Dock';
import { Intel } from './Intel';
import { layOutHud } from './layout';
import { TopBar } from './TopBar';
import { TowerPanel } from './TowerPanel';

const BUTTON_NAMES = ['frame', 'start'] as const;
const BOSS_BAR_HEIGHT = 22;
const { primary } = THEME.buttons;

function hasAbilities({ state }: Controller): boolean {
  return Object.values(state.setup.tuning.mission?.abilities ?? {}).some(({ available }) => available);
}

export class Hud {
  readonly toast: Toast;
  private readonly topBar: TopBar;
  private readonly bossBar: BossBar;
  private readonly abilities: AbilityButtons;
  private readonly dock: Dock;
  private readonly towerPanel: TowerPanel;
  private readonly intel: Intel;
  private readonly buttons: Record<(typeof BUTTON_NAMES)[number], Button>;
  private readonly pace: PaceButtons;
  private readonly parts: readonly Control[];
  private toastLane: Rect = { x: 0, y: 0, width: 0, height: 0 };
  private panelCoversDock = false;
  private hasAbilities = false;
  private intelAskedFor = false;

  constructor(
    private readonly host: HudHost,
    private readonly controller: Controller,
    private readonly board: Pick<BoardView, 'frame' | 'fitInto'>,
  ) {
    const { overlay } = host;
    const { root } = overlay;
    const others = [...root.children];
    this.topBar = new TopBar(overlay);
    this.bossBar = new BossBar(overlay);
    this.abilities = new AbilityButtons(overlay, controller);
    this.dock = new Dock(overlay, controller);
    this.towerPanel = new TowerPanel(overlay, controller);
    this.intel = new Intel(overlay, () => (this.intelAskedFor = controller.cancel() || !this.intelAskedFor));
    this.buttons = {
      start: new Button(overlay, root, {
        name: 'start wave',
        textSize: 18,
        onPress: () => {
          this.closeIntel();
          controller.startWave();
        },
      }),
      frame: new Button(overlay, root, {
        name: 'frame',
        hint: t('Frame the roof (F)'),
        icon: ICONS.frame,
        onPress: () => board.frame(),
      }),
    };
    this.pace = new PaceButtons(host, controller.session);
    this.toast = new Toast(overlay, THEME.panel, 19);
    this.parts = root.children.filter((control) => !others.includes(control));
    controller.session.onStart.listen(() => this.closeIntel());
  }

  /** On a phone the list of the coming wave covers the cards, so it goes at any other move. */
  closeIntel(): void {
    this.intelAskedFor = false;
  }

  /** Returns the room that is left for the board. */
  layOut(): PlayArea {
    this.hasAbilities = hasAbilities(this.controller);
    const layout = layOutHud(this.host.overlay.size, this.hasAbilities);
    this.abilities.place(layout);
    this.panelCoversDock = layout.panel === layout.dock;
    this.topBar.place(layout.topBar);
    this.bossBar.place({
      ...layout.topBar,
      y: layout.topBar.y + layout.topBar.height + 3,
      height: BOSS_BAR_HEIGHT,
    });
    this.dock.place(layout.dock, layout.dockColumns);
    this.towerPanel.place(layout.panel);
    this.intel.place(layout.preview, layout.panel, !this.panelCoversDock);
    for (const name of BUTTON_NAMES) place(this.buttons[name], layout[name]);
    this.pace.place(layout);
    this.toastLane = layout.toastLane;
    this.placeToast();
    return layout.playArea;
  }

  /** It is not drawn behind the choice of track, which is the game's title screen. */
  update(): void {
    if (this.hasAbilities !== hasAbilities(this.controller)) this.board.fitInto(this.layOut());
    for (const part of this.parts) part.notRenderable = this.controller.session.mode === 'backdrop';
    const { state, selected, armed } = this.controller;
    if (selected || armed) this.intelAskedFor = false;
    const intelShown = !selected && (this.intelAskedFor || !this.panelCoversDock);
    this.topBar.update(state);
    const hadBoss = this.bossBar.isShown;
    this.bossBar.update(state);
    if (hadBoss !== this.bossBar.isShown) this.placeToast();
    this.dock.update(!this.panelCoversDock || !(selected || intelShown));
    this.abilities.update();
    this.towerPanel.update();
    this.intel.update(state, intelShown);
    this.pace.update();
    this.updateStart();
  }

  private placeToast(): void {
    const { toastLane } = this;
    this.toast.place({ ...toastLane, y: toastLane.y + (this.bossBar.isShown ? BOSS_BAR_HEIGHT + 2 : 0) });
  }

  private updateStart(): void {
    const { session, state } = this.controller;
    const { start } = this.buttons;
    const refusal = state.check({ type: 'startWave' });
    const resumes = session.paused && state.waveActive && !session.run.over && !session.timeline;
    const inviting = state.waveActive ? BUTTONS.sell : primary;
    start.restyle(resumes ? primary : refusal || session.timeline ? BUTTONS.waiting : inviting);
    start.showProgress(
      refusal === 'stillSpawning' && !resumes
        ? state.data.spawned / (state.data.spawned + state.remaining - state.data.enemies.length)
        : undefined,
    );
    if (resumes) start.setText(t('Resume'));
    else if (refusal === 'gameOver') start.setText(t('Siege over'));
    else if (refusal)
      start.setText(
        t('Wave {wave}', { wave: state.wave }),
        refusal === 'noMoreWaves' ? t('The last one') : t('Arriving'),
      );
    else
      start.setText(
        t('Start Wave'),
        state.waveActive ? t('Early: +{credits}', { credits: state.earlyBonus }) : '',
      );
  }
}
