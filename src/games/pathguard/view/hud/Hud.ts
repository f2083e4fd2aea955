import type { Host } from '../../../../shell/game';
import { addMuteButton } from '../../../../shell/muteButton';
import type { Clearing } from '../../../../stage/framing';
import { Button } from '../../../../ui/Button';
import { Fade } from '../../../../ui/Fade';
import { ICONS, type Glyph } from '../../../../ui/icons';
import { place } from '../../../../ui/Overlay';
import { Plate } from '../../../../ui/Plate';
import { Toast } from '../../../../ui/Toast';
import type { Play } from '../Play';
import { THEME, TOAST } from '../theme';
import { GameOverPanel } from './GameOverPanel';
import { layOutHud, TOOLS, type Tool } from './layout';
import { ModeSlot } from './ModeSlot';
import { StatsPanel } from './StatsPanel';
import { WaveBar } from './WaveBar';

const HINTS: Partial<Record<Tool, string>> = {
  frame: 'Frame the board (F)',
  restart: 'Restart (R)',
  pause: 'Pause or resume (P)',
  menu: 'Menu (O)',
  home: 'All games',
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
    private readonly host: Host,
    private readonly play: Play,
    touch: boolean,
    frameBoard: () => void,
  ) {
    const { overlay } = host;
    const tool = (name: Tool, icon: Glyph, onPress: () => void): Button =>
      new Button(overlay, overlay.root, { name, hint: HINTS[name], icon, onPress });
    const dusk = new Plate(overlay.root, 'dimmer', {
      fill: 'rgba(4, 7, 20, 0.34)',
      radius: 0,
      ink: '',
    }).letPressesThrough();
    dusk.setPaddingInPixels(-2);
    this.dimmer = new Fade(overlay, dusk);
    this.stats = new StatsPanel(overlay, touch);
    this.waveBar = new WaveBar(overlay, play);
    this.slot = new ModeSlot(host, play);
    this.tools = {
      frame: tool('frame', ICONS.frame, frameBoard),
      restart: tool('restart', ICONS.restart, () => play.session.restart()),
      pause: tool('pause', ICONS.pause, () => play.session.togglePause()),
      mute: addMuteButton(host, overlay.root, 'mute'),
      menu: tool('menu', ICONS.menu, () => host.openMenu()),
      home: tool('home', ICONS.home, () => host.goHome()),
    };
    this.gameOver = new GameOverPanel(host, play);
    this.toast = new Toast(overlay, TOAST);
  }

  /** Returns the room that is left for the board. */
  layOut(): Clearing {
    const layout = layOutHud(this.host.overlay.size, this.stats.hintLines);
    this.stats.place(layout.stats, layout.statRowHeight);
    this.waveBar.place(layout);
    this.slot.place(layout.slot);
    for (const tool of TOOLS) place(this.tools[tool], layout.tools[tool]);
    this.gameOver.place(layout.clearing.area);
    this.toast.place(layout.toastLane, layout.clearing.area);
    return layout.clearing;
  }

  update(): void {
    const { paused, running, timeline } = this.play.session;
    this.dimmer.shown = !running && !timeline && this.host.overlay.dialogs.length === 0;
    const { pause } = this.tools;
    pause.icon?.setGlyph(paused ? ICONS.play : ICONS.pause);
    pause.restyle(paused ? THEME.buttons.chosen : THEME.buttons.plain);
    this.stats.update(this.play.state);
    this.waveBar.update();
    this.slot.update();
    this.gameOver.update();
  }
}
