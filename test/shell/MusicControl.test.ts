import { MusicControl } from '../../src/shell/screen/MusicControl';
import { Device } from '../device';
import { SCORES } from '../scores';

/** `hear` lets some time pass, and gives what is then playing: the piece and its layers. */
async function listenTo(game, place) {
  const tab = await new Device().open(`#/${game}/${place}`);
  const { map, play, boss, victory, defeat } = SCORES[game];
  const names = new Map([
    [map, 'map'],
    [boss, 'boss'],
    [victory, 'victory'],
    [defeat, 'defeat'],
    [play[0], 'one'],
    [play[1], 'other'],
  ]);
  const speaker = { musicMixer: {} };
  const output = {
    mixer: speaker.musicMixer,
    play: (piece, layers) => (output.heard = [names.get(piece), ...layers].join(' ')),
    stop: () => (output.heard = undefined),
  };
  jest.useFakeTimers({ doNotFake: ['setImmediate', 'nextTick', 'queueMicrotask'] });
  new MusicControl(speaker, tab.session, SCORES[game], tab.game.closed, () => output);
  return { tab, speaker, output, hear: (ms = 100) => (jest.advanceTimersByTime(ms), output.heard) };
}

afterEach(() => jest.useRealTimers());

test('the map has its theme, a wave brings layers in, a boss has its own piece, and a victory its cue', async () => {
  const { tab, hear } = await listenTo('neon', 'campaign');
  const heard = new Set([hear()]);
  await tab.visit('#/neon/downtown-easy');
  await tab.act((game) => game.autoplay('expert'));
  for (; !tab.session.run.over; tab.session.advance(20)) heard.add(hear());
  const [, piece] = heard;
  expect([...heard].map((name) => name.replace(/^boss.*/, 'boss').replace(piece, 'play'))).toEqual(
    expect.arrayContaining(['map', 'play', 'play pulse', 'play pulse drive', 'boss']),
  );
  expect([hear(), hear(2000)]).toEqual([undefined, 'victory']);
});

test('it is silent while paused, seeking, muted or closed, and not under a dialog', async () => {
  const { tab, speaker, hear } = await listenTo('pathguard', 'classic');
  tab.play(600);
  const dialog = tab.openDialog();
  expect(hear()).toBeDefined();
  dialog.dismiss();
  tab.session.pause();
  expect(hear()).toBeUndefined();
  await tab.act((game) => game.rewind());
  expect(hear()).toBeUndefined();
  tab.session.resume();
  expect(hear()).toBeDefined();
  speaker.musicMixer = undefined;
  expect(hear()).toBeUndefined();
  speaker.musicMixer = {};
  await tab.visit('#/');
  expect(hear()).toBeUndefined();
});

test('one piece for play follows the other', async () => {
  const { output, hear } = await listenTo('bastion', 'siege');
  const first = hear();
  output.isAtEnd = true;
  expect([first, hear()].sort()).toEqual(['one', 'other']);
});

test('in Lumen each lit district is a voice', async () => {
  const { tab, hear } = await listenTo('lumen', 'quay-1');
  const voices = new Set();
  tab.session.send({ type: 'begin' });
  for (; !tab.session.run.over; tab.session.advance(30))
    voices.add(`${tab.session.state.data.districts} ${hear().match(/district/g).length}`);
  expect([...voices]).toEqual(['4 4', '3 3', '2 2', '1 1']);
  expect(hear(2000)).toBe('defeat');
});
