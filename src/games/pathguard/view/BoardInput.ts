import type { Speaker } from '../../../platform/audio/Speaker';
import type { Sticks } from '../../../platform/input/InputRouter';
import type { KeyBindings } from '../../../platform/input/keys';
import type { PointerHandler, PointerSample } from '../../../platform/input/pointers';
import type { BoardView } from '../../../render/BoardView';
import type { GameInput } from '../../../shell/game';
import { BoardControls } from '../../../shell/hud/BoardControls';
import type { Frame } from '../../../shell/screen/FrameLoop';
import type { Cell } from '../../../sim/geometry/board';
import type { Controller } from './Controller';
import { DoubleTap } from './DoubleTap';
import { SOUNDS } from './sounds';

const OFF_BOARD: Cell = { x: -1, y: -1 };

/** The keys, and clicks on the board, each of which may yet become a double-click. */
export class BoardInput implements GameInput {
  readonly keys: KeyBindings;
  readonly pointer: PointerHandler;
  private readonly controls: BoardControls;
  private readonly doubleTap = new DoubleTap();
  private doubled = false;

  constructor(
    private readonly controller: Controller,
    board: BoardView,
    private readonly speaker: Speaker,
  ) {
    const { session, navigation } = controller;
    this.controls = new BoardControls(board, {
      press: (press) => {
        this.doubled = this.doubleTap.press(press);
        if (this.doubled) board.frame();
      },
      tap: (cell, release) => this.tap(cell ?? OFF_BOARD, release),
      choose: (cell) => controller.click(cell),
    });
    this.pointer = this.controls.pointer;
    this.keys = {
      ...this.controls.keys,
      Space: () => controller.startWave(),
      r: () => navigation.restart(),
      p: () => session.togglePause(),
      s: () => session.cycleSpeed(),
      Escape: () => controller.escape(),
      Digit1: () => (session.speed = 1),
      Digit2: () => (session.speed = 2),
      Digit3: () => (session.speed = 4),
      Digit4: () => (session.speed = 4),
      a: () => controller.toggleAutoStart(),
      x: () => controller.sellSelected(),
      Delete: () => controller.sellSelected(),
    };
    session.onStart.listen(() => this.doubleTap.withdraw());
  }

  get pointedCell(): Cell | undefined {
    return this.controller.session.timeline ? undefined : this.controls.pointedCell;
  }

  update(frame: Frame, sticks: Sticks): void {
    this.controls.update(frame, sticks);
    this.doubleTap.update(frame.now);
  }

  /** The waiting tower is built before the key or the button does whatever it does. */
  pressedElsewhere(): void {
    this.doubleTap.settle();
  }

  interrupt(): void {
    this.doubleTap.settle();
  }

  private tap(cell: Cell, release: PointerSample): void {
    const { controller } = this;
    if (release.button !== 0) return;
    if (this.doubled) return this.doubleTap.hold(release);
    if (!controller.session.timeline && controller.state.check({ type: 'build', ...cell }) === undefined) {
      controller.pendingCell = cell;
      this.speaker.play(SOUNDS.rise);
    }
    // A refusal waits too, so that a double-click on the sky or the path frames the board with no error message.
    this.doubleTap.hold(release, {
      withdraw: () => (controller.pendingCell = undefined),
      commit: () => {
        controller.pendingCell = undefined;
        controller.click(cell);
      },
    });
  }
}
