import { Controller } from '../../../../src/games/bastion/view/Controller';
import { openController } from '../../../device';

test('a Repair stays in hand while the keep is whole, and is played once it is hurt', async () => {
  const controller = await openController(Controller, '#/bastion', 'seed=1');
  const warned = jest.fn();
  controller.onFutile.listen(warned);
  controller.session.send({ type: 'start' });
  const { data, setup } = controller.state;
  data.hand[0].type = setup.tuning.cards.findIndex(({ id }) => id === 'repair');

  controller.pick(0);
  expect([data.cardsPlayed, data.energy, warned.mock.calls.length]).toEqual([0, 5, 1]);
  data.health = 199;
  controller.pick(0);
  expect([data.cardsPlayed, data.energy, data.health, warned.mock.calls.length]).toEqual([1, 2, 200, 1]);
});
