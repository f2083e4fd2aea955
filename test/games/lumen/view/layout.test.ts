import { layOutHud } from '../../../../src/games/lumen/view/hud/layout';
import { expectTidy, forAnyScreen } from '../../../screens';

test('the HUD is tidy on any screen, with a hint of three lines up', () => {
  forAnyScreen((screen) => {
    const { pause, menu, column, crate, flash, toastLane } = layOutHud(screen);
    expectTidy([pause, menu, column, crate, flash, { ...toastLane, height: 76 }], screen);
  });
});
