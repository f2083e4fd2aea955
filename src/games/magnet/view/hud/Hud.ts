import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { Device } from '../../../../platform/input/InputRouter';
import type { PlayArea } from '../../../../render/camera/framing';
import type { HudHost } from '../../../../shell/game';
import { t, msg } from '../../../../sim/text';
import { place } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { Fade } from '../../../../ui/widgets/Fade';
import { Icon } from '../../../../ui/widgets/Icon';
import { Panel } from '../../../../ui/widgets/Panel';
import type { Message } from '../../../../ui/widgets/Toast';
import type { MagnetEvent } from '../../rules/model';
import type { Controller } from '../Controller';
import { COLORS, THEME } from '../theme';
import { GLYPHS } from './glyphs';
import { layOutHud } from './layout';
import { PlayControls } from './PlayControls';
import { GATE_TIP, tipsFor, FIRST_LEVEL_ID } from './tips';
import { TopBar } from './TopBar';

const TIP_SECONDS = 7;
/** A ball this slow for this long, with the magnet this far off, is stuck on a bend or a climb. */
const STUCK = { cellsPerSecond: 0.3, seconds: 1.5, cells: 1.8 };
const STUCK_TIP = { title: msg('Stuck? Hold just ahead of the ball, on the rail'), color: COLORS.yellow };

/** What is shown over a level. Only the top bar and its buttons catch presses; the rest is playfield. */
export class Hud {
  private readonly controls: PlayControls;
  private readonly bar: TopBar;
  private readonly card: Panel;
  private readonly cardText: TextBlock;
  private readonly cardFade: Fade;
  private tips: Message[] = [];
  /** A daily level's, which stand in place of the tips until the first press. */
  private twists: Message | undefined;
  private tipsDevice: Device | undefined;
  private tipSeconds = 0;
  private stuckSeconds = 0;

  constructor(
    private readonly host: HudHost,
    private readonly controller: Controller,
  ) {
    const { overlay } = host;
    const { group } = (this.controls = new PlayControls(host, controller));
    this.bar = new TopBar(overlay, group, controller);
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
    this.cardFade = new Fade(overlay, this.card);

    controller.session.onStart.listen(() => {
      const { run, briefing } = controller.session;
      this.twists = !run.level && briefing ? { title: briefing } : undefined;
      this.tipsDevice = undefined;
      this.tipSeconds = 0;
    });
  }

  private get teachesPull(): boolean {
    return this.controller.state.setup.origin.id === FIRST_LEVEL_ID;
  }

  /** Returns the room that is left for the course. */
  layOut(): PlayArea {
    const layout = layOutHud(this.host.overlay.size, this.teachesPull);
    this.bar.place(layout.bar);
    this.controls.place(layout);
    place(this.card, layout.card);
    place(this.cardText, { x: 64, y: 0, width: layout.card.width - 76, height: layout.card.height });
    return layout.playArea;
  }

  react(event: MagnetEvent): void {
    if (event.type === 'repelled') this.controls.showRepel();
    // Only a timed gate is ever found shut: a switch lies before its gate.
    const atGate = event.type === 'bounced' && this.controller.state.data.ball.distance > 1;
    if (event.type === 'padPressed')
      this.controls.tip.show({ title: t('Gate open!'), color: '#8dffab', seconds: 1.2 });
    if (atGate) this.controls.tip.show({ title: GATE_TIP, seconds: 3 });
  }

  update(seconds: number): void {
    const { session, state } = this.controller;
    const { holding, started } = state.data;
    this.controls.update(seconds);
    this.bar.update();

    const { device } = this.host.overlay;
    if (device !== this.tipsDevice)
      this.tips = tipsFor(state.setup.origin.id, (this.tipsDevice = device)).map((title) => ({ title }));
    if (session.running) this.tipSeconds += seconds;
    const tip =
      (!started && this.twists) || this.tips[Math.floor(this.tipSeconds / TIP_SECONDS) % this.tips.length];
    this.controls.tip.standing = session.running ? tip : undefined;

    const stuck = session.running && holding && Math.abs(state.data.ball.speed) < STUCK.cellsPerSecond;
    this.stuckSeconds = stuck ? this.stuckSeconds + seconds : 0;
    const { ball, magnet } = state.data;
    if (this.stuckSeconds > STUCK.seconds && Math.hypot(magnet.x - ball.x, magnet.y - ball.y) > STUCK.cells)
      this.controls.tip.standing = STUCK_TIP;

    this.cardFade.shown = this.teachesPull && !started;
  }
}
