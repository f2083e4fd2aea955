import type { InputRouter, Sticks, TimedKeyPress } from '../../../../platform/input/InputRouter';
import type { KeyBindings, KeyPress } from '../../../../platform/input/keys';
import type { PointerHandler } from '../../../../platform/input/pointers';
import type { BoardView } from '../../../../render/BoardView';
import type { GameInput } from '../../../../shell/game';
import { BoardControls } from '../../../../shell/hud/BoardControls';
import type { Frame } from '../../../../shell/screen/FrameLoop';
import type { Cell } from '../../../../sim/geometry/board';
import type { Controller } from './Controller';

export interface Pages {
  /** Undefined unless the map is up. */
  readonly pageKeys: KeyBindings | undefined;
  openBriefing(): void;
}

/** The map's camera stays put, so that its buttons stay on their islands. */
const IGNORED: PointerHandler = {
  down: () => undefined,
  move: () => undefined,
  up: () => undefined,
  cancel: () => undefined,
};

export class BoardInput implements GameInput {
  private readonly controls: BoardControls;
  private readonly boardKeys: KeyBindings;

  constructor(
    private readonly controller: Controller,
    board: BoardView,
    input: Pick<InputRouter, 'device' | 'controlsChanged'>,
    private readonly pages: Pages,
  ) {
    const { session, navigation } = controller;
    // A second press must not select the tower that the first one built.
    const press = (cell: Cell | undefined, confirms: boolean): unknown =>
      controller.press(cell, confirms) && input.controlsChanged();
    const controls = (this.controls = new BoardControls(board, {
      tap: (cell, { button, touch }) => (button === 0 ? press(cell, touch) : controller.cancel()),
      choose: (cell) => press(cell, false),
    }));
    /** A gamepad's triggers press the zoom keys, and here it needs them more for something else. */
    const trigger =
      (code: string, action: () => void) =>
      (key: KeyPress): void => {
        if (input.device !== 'gamepad') controls.keys[code]?.(key);
        else if (!(key as TimedKeyPress).repeat) action();
      };
    const shapes = [1, 2, 3, 4, 5, 6].map(
      (digit) =>
        [`Digit${digit}`, () => controller.pressShape(controller.state.machineKinds[digit - 1])] as const,
    );
    this.boardKeys = {
      ...controls.keys,
      ...Object.fromEntries(shapes),
      PageUp: trigger('PageUp', () => controller.act()),
      PageDown: trigger('PageDown', () => controller.undo()),
      Space: () => controller.startWave(),
      Escape: () => controller.cancel() || session.togglePause(),
      Backspace: () => controller.undo(),
      Delete: () => controller.sell(),
      b: () => pages.openBriefing(),
      c: () => controller.choose(1 - controller.state.data.offer),
      e: () => controller.act(),
      p: () => session.togglePause(),
      r: () => navigation.restart(),
      s: () => session.cycleSpeed(),
      u: () => controller.undo(),
      w: () => pages.openBriefing(),
      x: () => controller.sell(),
    };
  }

  get keys(): KeyBindings {
    return this.pages.pageKeys ?? this.boardKeys;
  }

  get pointer(): PointerHandler {
    return this.controller.session.page ? IGNORED : this.controls.pointer;
  }

  get pointedCell(): Cell | undefined {
    return this.controller.session.mode === 'playing' ? this.controls.pointedCell : undefined;
  }

  update(frame: Frame, sticks: Sticks): void {
    if (!this.controller.session.page) this.controls.update(frame, sticks);
  }
}
