import type { Sticks } from '../../../platform/input/InputRouter';
import type { KeyBindings } from '../../../platform/input/keys';
import type { PointerHandler } from '../../../platform/input/pointers';
import type { BoardView } from '../../../render/BoardView';
import type { GameInput } from '../../../shell/game';
import { BoardControls } from '../../../shell/hud/BoardControls';
import type { Frame } from '../../../shell/screen/FrameLoop';
import type { Cell } from '../../../sim/geometry/board';
import { ABILITIES } from '../rules/mission/tuning';
import { MOST_TOWER_KINDS } from '../rules/setup';
import type { Controller } from './Controller';
import { ABILITY_LOOKS } from './missionLooks';

const RIGHT_BUTTON = 2;

/** The keys, and clicks and taps on the roof. */
export class BoardInput implements GameInput {
  readonly keys: KeyBindings;
  readonly pointer: PointerHandler;
  private readonly controls: BoardControls;

  constructor(
    private readonly controller: Controller,
    board: BoardView,
    onTap: () => void,
    openBriefing: () => void,
  ) {
    const { session } = controller;
    this.controls = new BoardControls(board, {
      tap: (cell, { button, touch }) => {
        onTap();
        if (button === 0) controller.click(cell, touch);
        else if (button === RIGHT_BUTTON) controller.cancel();
      },
      choose: (cell) => controller.click(cell, false),
    });
    this.pointer = this.controls.pointer;
    this.keys = {
      ...this.controls.keys,
      ...Object.fromEntries(
        Array.from({ length: MOST_TOWER_KINDS }, (_, slot) => [
          `Digit${slot + 1}`,
          () => controller.armCard(slot),
        ]),
      ),
      Space: () => controller.startWave(),
      Escape: () => controller.cancel() || session.togglePause(),
      p: () => session.togglePause(),
      s: () => session.cycleSpeed(),
      u: () => controller.upgrade(),
      t: () => controller.cycleTargeting(),
      x: () => controller.sell(),
      ...Object.fromEntries(
        ABILITIES.map((ability) => [ABILITY_LOOKS[ability].key, () => controller.armAbility(ability)]),
      ),
      j: () => controller.switchJunction(0),
      k: () => controller.switchJunction(1),
      c: () => controller.discharge(),
      b: openBriefing,
      Delete: () => controller.sell(),
    };
  }

  update(frame: Frame, sticks: Sticks): void {
    this.controls.update(frame, sticks);
  }

  get pointedCell(): Cell | undefined {
    const { session, proposed } = this.controller;
    return session.mode === 'playing' ? (proposed ?? this.controls.pointedCell) : undefined;
  }
}
