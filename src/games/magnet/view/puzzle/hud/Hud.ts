import type { PlayArea } from '../../../../../render/camera/framing';
import type { HudHost } from '../../../../../shell/game';
import { t, translateName } from '../../../../../sim/text';
import { place } from '../../../../../ui/Overlay';
import { Button } from '../../../../../ui/widgets/Button';
import { Dialog, DIALOG } from '../../../../../ui/widgets/Dialog';
import { ICONS } from '../../../../../ui/widgets/icons';
import type { Message } from '../../../../../ui/widgets/Toast';
import type { PuzzleEvent } from '../../../rules/puzzle/model';
import { layOutHud } from '../../hud/layout';
import { PlayControls } from '../../hud/PlayControls';
import { BUTTONS, COLORS } from '../../theme';
import type { Controller } from '../Controller';
import { FALL_TIPS, FIRST_TIPS, lessonsFor, STUCK_TIP } from './tips';
import { TopBar } from './TopBar';

const TIP_SECONDS = 6;
const STUCK: Message = { title: STUCK_TIP, color: COLORS.yellow, pressing: true };

/** What is shown over a puzzle. Only the buttons and the top bar catch presses; the rest is playfield. */
export class Hud {
  private readonly controls: PlayControls;
  private readonly bar: TopBar;
  private readonly retry: Button;
  private readonly hint: Button;
  private readonly hintDialog: Dialog;
  private problem: Message | undefined;
  private lessons: Message[] = [];
  private tipSeconds = 0;

  constructor(
    private readonly host: HudHost,
    private readonly controller: Controller,
  ) {
    const { overlay } = host;
    const { group } = (this.controls = new PlayControls(host, controller));
    this.bar = new TopBar(overlay, group, controller);
    const retry = { name: 'try again', hint: t('Try again (R)'), icon: ICONS.restart, skin: BUTTONS.cream };
    this.retry = new Button(overlay, group, { ...retry, onPress: () => controller.retry() });
    const hint = {
      name: 'hint',
      hint: t('Show how the author began (I)'),
      text: t('HINT'),
      skin: BUTTONS.orange,
    };
    this.hint = new Button(overlay, group, { ...hint, onPress: () => controller.askForHint() });
    this.hintDialog = new Dialog(overlay, {
      name: 'hint',
      title: t('The author’s start'),
      low: true,
      layOut: ({ width }) => ({ width: Math.min(width, 290), height: DIALOG.headHeight + 2 }),
    });

    controller.onHintAsked.listen(() => {
      this.controls.tip.dismiss();
      this.hintDialog.open();
    });
    controller.session.onStart.listen(() => {
      const { run } = controller.session;
      const problem = run.level?.document.problem;
      this.problem = problem ? { title: translateName(problem) } : undefined;
      this.lessons = lessonsFor(run.setup).map((title) => ({ title }));
      this.tipSeconds = 0;
    });
  }

  /** Returns the room that is left for the course. */
  layOut(): PlayArea {
    const layout = layOutHud(this.host.overlay.size, false, true);
    this.controls.place(layout);
    this.bar.place(layout.bar);
    place(this.retry, layout.retry);
    place(this.hint, layout.hint);
    return layout.playArea;
  }

  react(event: PuzzleEvent): void {
    if (event.type === 'repelled') this.controls.showRepel();
    if (event.type === 'fell' && !event.lands)
      this.controls.tip.show({ title: FALL_TIPS[event.cause], color: COLORS.yellow, seconds: 3 });
    if (event.type === 'gemTaken')
      this.controls.tip.show({ title: t('Gem!'), color: '#8dffe9', seconds: 1.2 });
  }

  update(seconds: number): void {
    const { controller, hintDialog, lessons } = this;
    const { session } = controller;
    if (controller.hint?.isOver !== false) hintDialog.close();
    if (!hintDialog.isOpen) controller.endHint();
    this.controls.update(seconds);
    this.bar.update();
    this.retry.isVisible = session.mode === 'playing' && !controller.hint;
    this.hint.isVisible = controller.offersHint && !controller.hint;

    // The level's problem says much of the answer, so it waits until a hint is due.
    if (session.running) this.tipSeconds += seconds;
    const tips = controller.offersHint ? [this.problem, ...lessons] : lessons;
    const tip = controller.isStuck
      ? STUCK
      : (this.firstTip ?? tips[Math.floor(this.tipSeconds / TIP_SECONDS) % tips.length]);
    this.controls.tip.standing = session.running && session.awaitsPlayer ? tip : undefined;
  }

  /** Until the first press on the first puzzle. */
  private get firstTip(): Message | undefined {
    const { session, state } = this.controller;
    const isDue = !state.data.started && session.run.level === session.run.rules.levels[0];
    return isDue ? FIRST_TIPS[this.host.overlay.device] : undefined;
  }
}
