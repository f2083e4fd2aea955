import { createSetup } from '../../../../src/games/bastion/rules/setup';
import { Play } from '../../../../src/games/bastion/view/Play';
import { BEST } from '../../../../src/games/bastion/view/progress';
import { memoryVault } from '../../../memoryStorage';

test('a Repair stays in hand while the keep is whole, and is played once it is hurt', () => {
  const play = new Play(createSetup(1), memoryVault().vault.open(BEST));
  const warned = jest.fn();
  play.onFutile.listen(warned);
  play.session.send({ type: 'start' });
  const { data, setup } = play.state;
  data.hand[0].type = setup.tuning.cards.findIndex(({ id }) => id === 'repair');

  play.pick(0);
  expect([data.cardsPlayed, data.energy, warned.mock.calls.length]).toEqual([0, 5, 1]);
  data.health = 199;
  play.pick(0);
  expect([data.cardsPlayed, data.energy, data.health, warned.mock.calls.length]).toEqual([1, 2, 200, 1]);
});
