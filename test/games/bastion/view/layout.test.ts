import { layOutHud } from '../../../../src/games/bastion/view/hud/layout';
import { expectTidy, forAnyScreen } from '../../../screens';

test('the HUD is tidy on any screen', () => {
  forAnyScreen((screen) => {
    const { status, speed, pause, menu, deck, energy, discard, hand } = layOutHud(screen);
    expectTidy([status, speed, pause, menu, deck, energy, discard, hand], screen);
  });
});
