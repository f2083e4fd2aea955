import { layOutHud } from '../../../../src/games/bastion/view/hud/layout';
import { expectTidy, forAnyScreen, overlap } from '../../../screens';

test('the HUD is tidy on any screen', () => {
  forAnyScreen((screen) => {
    const { status, speed, pause, menu, deck, energy, discard, hand } = layOutHud(screen);
    expectTidy([status, speed, pause, menu, deck, energy, discard, hand], screen);
  });
});

test('toasts keep clear of the arena, where enemies come from every side', () => {
  forAnyScreen((screen) => {
    const { toastLane, playArea } = layOutHud(screen);
    expect(toastLane.height).toBeGreaterThan(60);
    if (overlap(toastLane, playArea.area)) expect(playArea.obstacles).toContain(toastLane);
  });
});
