import type { PlayArea } from '../../../../render/camera/framing';
import type { HudHost } from '../../../../shell/game';
import { addMuteButton } from '../../../../shell/hud/muteButton';
import { t, msg, type Text } from '../../../../sim/text';
import { place } from '../../../../ui/Overlay';
import { Button } from '../../../../ui/widgets/Button';
import { Fade } from '../../../../ui/widgets/Fade';
import { ICONS, type Glyph } from '../../../../ui/widgets/icons';
import { Panel } from '../../../../ui/widgets/Panel';
import { Toast } from '../../../../ui/widgets/Toast';
import type { Controller } from '../Controller';
import { THEME, TOAST } from '../theme';
import { GameOverPanel } from './GameOverPanel';
import { layOutHud, TOOLS, type Tool } from './layout';
import { ModeSlot } from './ModeSlot';
import { StatsPanel } from './StatsPanel';
import { WaveBar } from './WaveBar';

const HINTS: Record<Exclude<Tool, 'mute'>, Text> = {
  frame: msg('Frame the board (F)'),
  restart: msg('Restart (R)'),
  pause: msg('Pause or resume (P)'),
  menu: msg('Menu (O)'),
  home: msg('All games'),
};

export class Hud {
  readonly toast: Toast;
  /** Dims the board while time stands still. */
  private readonly dimmer: Fade;
  private readonly stats: StatsPanel;
  private readonly waveBar: WaveBar;
  private readonly slot: ModeSlot;
  private readonly gameOver: GameOverPanel;
  private readonly tools: Record<Tool, Button>;

  constructor(
    private readonly host: HudHost,
    private readonly controller: Controller,
    frameBoard: () => void,
  ) {
    const { overlay } = host;
    const tool = (name: keyof typeof HINTS, icon: Glyph, onPress: () => void): Button =>
      new Button(overlay, overlay.root, { name, hint: t(HINTS[name]), icon, onPress });
    const dusk = new Panel(overlay.root, 'dimmer', {
      fill: 'rgba(4, 7, 20, 0.34)',
      radius: 0,
      ink: '',
    }).letPressesThrough();
    dusk.setPaddingInPixels(-2);
    this.dimmer = new Fade(overlay, dusk);
    this.stats = new StatsPanel(overlay);
    this.waveBar = new WaveBar(overlay, controller);
    this.slot = new ModeSlot(overlay, controller);
    this.tools = {
      frame: tool('frame', ICONS.frame, frameBoard),
      restart: tool('restart', ICONS.restart, () => controller.navigation.restart()),
      pause: tool('pause', ICONS.pause, () => controller.session.togglePause()),
      mute: addMuteButton(host, overlay.root, 'mute'),
      menu: tool('menu', ICONS.menu, () => host.openMenu()),
      home: tool('home', ICONS.home, () => host.openLauncher()),
    };
    this.gameOver = new GameOverPanel(host, controller);
    this.toast = new Toast(overlay, TOAST);
  }

  /** Returns the room that is left for the board. */
  layOut(): PlayArea {
    const layout = layOutHud(this.host.overlay.size);
    this.stats.place(layout);
    this.waveBar.place(layout);
    this.slot.place(layout.slot);
    for (const tool of TOOLS) place(this.tools[tool], layout.tools[tool]);
    this.gameOver.place(layout.playArea.area);
    this.toast.place(layout.toastLane);
    return layout.playArea;
  }

  update(): void {
    const { paused, ended, timeline } = this.controller.session;
    this.dimmer.shown = (paused || ended) && !timeline && this.host.overlay.dialogs.length === 0;
    const { pause } = this.tools;
    pause.icon?.setGlyph(paused ? ICONS.play : ICONS.pause);
    pause.restyle(paused ? THEME.buttons.chosen : THEME.buttons.plain);
    this.stats.update(this.controller.state);
    this.waveBar.update();
    this.slot.update();
    this.gameOver.update();
  }
}
