import type { Host } from '../../../../shell/game';
import type { Clearing } from '../../../../stage/framing';
import { Button } from '../../../../ui/Button';
import { ICONS, type Glyph } from '../../../../ui/icons';
import { place } from '../../../../ui/Overlay';
import { Toast } from '../../../../ui/Toast';
import type { Play } from '../Play';
import { THEME, TOAST } from '../theme';
import { GameOverPanel } from './GameOverPanel';
import { layOutHud, TOOLS, type Tool } from './layout';
import { ModeSlot } from './ModeSlot';
import { StatsPanel } from './StatsPanel';
import { WaveBar } from './WaveBar';

export class Hud {
  readonly toast: Toast;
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
      new Button(overlay, overlay.root, { name, icon, onPress });
    this.stats = new StatsPanel(overlay, touch);
    this.waveBar = new WaveBar(overlay, play);
    this.slot = new ModeSlot(host, play);
    this.tools = {
      frame: tool('frame', ICONS.frame, frameBoard),
      restart: tool('restart', ICONS.restart, () => play.restart()),
      pause: tool('pause', ICONS.pause, () => play.togglePause()),
      mute: tool('mute', ICONS.sound, () => host.toggleMute()),
      settings: tool('settings', ICONS.settings, () => host.openSettings()),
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
    this.toast.place(layout.toastLane);
    return layout.clearing;
  }

  update(): void {
    const { paused } = this.play.session;
    const { pause, mute } = this.tools;
    pause.icon?.setGlyph(paused ? ICONS.play : ICONS.pause);
    pause.restyle(paused ? THEME.buttons.chosen : THEME.buttons.plain);
    mute.icon?.setGlyph(this.host.settings.value.muted ? ICONS.muted : ICONS.sound);
    this.stats.update(this.play.state);
    this.waveBar.update();
    this.slot.update();
    this.gameOver.update();
  }
}
