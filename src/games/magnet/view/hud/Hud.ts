import type { Container } from '@babylonjs/gui/2D/controls/container';
import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { Device } from '../../../../platform/input/InputRouter';
import type { PlayArea } from '../../../../render/camera/framing';
import type { HudHost } from '../../../../shell/game';
import { addMuteButton } from '../../../../shell/hud/muteButton';
import { t, msg } from '../../../../sim/text';
import { addGroup, place } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { Button } from '../../../../ui/widgets/Button';
import { Fade } from '../../../../ui/widgets/Fade';
import { Icon } from '../../../../ui/widgets/Icon';
import { ICONS } from '../../../../ui/widgets/icons';
import { Panel } from '../../../../ui/widgets/Panel';
import { Toast, type Message } from '../../../../ui/widgets/Toast';
import type { MagnetEvent } from '../../rules/model';
import type { Controller } from '../Controller';
import { BUTTONS, COLORS, patch, THEME, TIP } from '../theme';
import { GLYPHS } from './glyphs';
import { layOutHud } from './layout';
import { GATE_TIP, tipsFor, FIRST_LEVEL_ID } from './tips';
import { TopBar } from './TopBar';

const BADGES = {
  attract: {
    text: msg('+ ATTRACT'),
    skin: { ...patch(COLORS.cyan), drop: { color: '#0880a8', depth: 4 } },
    ink: '#063a52',
  },
  repel: {
    text: msg('− REPEL'),
    skin: { ...patch(COLORS.red), drop: { color: '#a51d24', depth: 4 } },
    ink: COLORS.white,
  },
};
const REPEL_BADGE_SECONDS = 0.7;
const TIP_SECONDS = 7;
/** A ball this slow for this long, with the magnet this far off, is stuck on a bend or a climb. */
const STUCK = { cellsPerSecond: 0.3, seconds: 1.5, cells: 1.8 };
const STUCK_TIP = { title: msg('Stuck? Hold just ahead of the ball, on the rail'), color: COLORS.yellow };

/** What is shown over a level. Only the top bar and its buttons catch presses; the rest is playfield. */
export class Hud {
  private readonly group: Container;
  private readonly bar: TopBar;
  private readonly mute: Button;
  private readonly pause: Button;
  private readonly tip: Toast;
  private readonly badge: Panel;
  private readonly badgeText: TextBlock;
  private readonly card: Panel;
  private readonly cardText: TextBlock;
  private readonly fades: Record<'badge' | 'card', Fade>;
  private tips: Message[] = [];
  private tipsDevice: Device | undefined;
  private tipSeconds = 0;
  private repelSeconds = 0;
  private stuckSeconds = 0;

  constructor(
    private readonly host: HudHost,
    private readonly controller: Controller,
  ) {
    const { overlay } = host;
    const group = (this.group = addGroup(overlay.root, 'level HUD'));
    this.bar = new TopBar(overlay, group, controller);
    this.mute = addMuteButton(host, group, 'mute', BUTTONS.cream);
    const onPress = (): void => controller.session.pause();
    this.pause = new Button(overlay, group, {
      name: 'pause',
      hint: t('Pause (P)'),
      icon: ICONS.pause,
      skin: BUTTONS.cream,
      onPress,
    });
    this.tip = new Toast(overlay, TIP, 14);

    this.badge = new Panel(group, 'badge', BADGES.attract.skin).letPressesThrough();
    this.badgeText = addLabel(this.badge, 'badge text', '', THEME, { size: 17, bold: true });
    this.card = new Panel(group, 'instruction', THEME.dialog).letPressesThrough();
    place(new Icon(this.card, 'pointing finger', GLYPHS.finger, 40), {
      x: 14,
      y: 12,
      width: 40,
      height: 40,
    }).color = COLORS.orange;
    const instruction = t('Press and HOLD above the ball to pull it up the rail.');
    this.cardText = addLabel(this.card, 'instruction text', instruction, THEME, {
      size: 15,
      bold: true,
      align: 'left',
      wrap: true,
    });
    this.fades = { badge: new Fade(overlay, this.badge, this.badge), card: new Fade(overlay, this.card) };

    controller.session.onStart.listen(() => {
      this.tipsDevice = undefined;
      this.tipSeconds = 0;
    });
    controller.session.onCut.listen(() => {
      this.repelSeconds = 0;
      this.tip.dismiss();
    });
  }

  private get teachesPull(): boolean {
    return this.controller.state.setup.origin.id === FIRST_LEVEL_ID;
  }

  /** Returns the room that is left for the course. */
  layOut(): PlayArea {
    const layout = layOutHud(this.host.overlay.size, this.teachesPull);
    this.bar.place(layout.bar);
    for (const part of ['mute', 'pause', 'badge', 'card'] as const) place(this[part], layout[part]);
    place(this.cardText, { x: 64, y: 0, width: layout.card.width - 76, height: layout.card.height });
    this.tip.place(layout.tipLane);
    return layout.playArea;
  }

  react(event: MagnetEvent): void {
    if (event.type === 'repelled') this.repelSeconds = REPEL_BADGE_SECONDS;
    // Only a timed gate is ever found shut: a switch lies before its gate.
    const atGate = event.type === 'bounced' && this.controller.state.data.ball.distance > 1;
    if (event.type === 'padPressed')
      this.tip.show({ title: t('Gate open!'), color: '#8dffab', seconds: 1.2 });
    if (atGate) this.tip.show({ title: GATE_TIP, seconds: 3 });
  }

  update(seconds: number): void {
    const { menu, session, state } = this.controller;
    const { holding, started } = state.data;
    this.group.isVisible = !menu;
    this.bar.update();

    const { device } = this.host.overlay;
    if (device !== this.tipsDevice)
      this.tips = tipsFor(state.setup.origin.id, (this.tipsDevice = device)).map((title) => ({ title }));
    if (session.running) this.tipSeconds += seconds;
    this.tip.standing = session.running
      ? this.tips[Math.floor(this.tipSeconds / TIP_SECONDS) % this.tips.length]
      : undefined;

    const stuck = session.running && holding && Math.abs(state.data.ball.speed) < STUCK.cellsPerSecond;
    this.stuckSeconds = stuck ? this.stuckSeconds + seconds : 0;
    const { ball, magnet } = state.data;
    if (this.stuckSeconds > STUCK.seconds && Math.hypot(magnet.x - ball.x, magnet.y - ball.y) > STUCK.cells)
      this.tip.standing = STUCK_TIP;

    if (holding || this.repelSeconds > 0) {
      const { text, skin, ink } = holding ? BADGES.attract : BADGES.repel;
      this.badge.setSkin(skin);
      this.badgeText.text = t(text);
      this.badgeText.color = ink;
    }
    this.fades.badge.shown = session.running && (holding || this.repelSeconds > 0);
    this.fades.card.shown = this.teachesPull && !started;
    this.repelSeconds -= seconds;
  }
}
