import { Device } from '../../device';
import { linkTo, saved } from '../../replaying';

const ADDRESS = '#/lumen/quay-1';

function sendFirstAllowed({ session }, type, field) {
  const commands = Array.from({ length: 16 }, (_, index) => ({ type, [field]: index }));
  expect(session.send(commands.find((command) => !session.state.check(command)))).toBe(true);
}

/** Each leaves a lamp half warm. */
const STAGES = {
  dusk(tab) {
    tab.session.advance(100);
    sendFirstAllowed(tab, 'place', 'socket');
    sendFirstAllowed(tab, 'switchOn', 'box');
    tab.session.advance(20);
  },
  night(tab) {
    STAGES.dusk(tab);
    tab.session.send({ type: 'begin' });
    tab.session.advance(600);
    sendFirstAllowed(tab, 'switchOn', 'box');
    tab.session.advance(20);
  },
};

function hashAtEnd({ session }) {
  session.resume();
  session.send({ type: 'begin' });
  session.advance(300 * 60);
  expect(session.run.over).toBe(true);
  return session.state.hash();
}

describe.each(Object.entries(STAGES))('a campaign run left at %s', (phase, play) => {
  let [moment, ending] = [undefined, undefined];

  async function played() {
    const tab = await new Device().open(ADDRESS, 'seed=1');
    play(tab);
    return tab;
  }

  beforeAll(async () => {
    const tab = await played();
    expect(tab.session.state.summary().phase).toBe(phase);
    [moment, ending] = [tab.moment, hashAtEnd(tab)];
  });

  test('resumes after a reload, and ends as if it had not been left', async () => {
    const tab = await (await played()).reload();
    expect([tab.moment, hashAtEnd(tab), tab.notices]).toEqual([moment, ending, []]);
  });

  test('resumes on another device from a backup', async () => {
    const backup = await (await played()).backup();
    const tab = await new Device().open('#/');
    await tab.import(backup);
    await tab.visit(ADDRESS);
    expect([tab.moment, hashAtEnd(tab)]).toEqual([moment, ending]);
  });

  test('can be taken over from its link', async () => {
    const tab = await new Device().open(await linkTo(saved((await played()).session.run)));
    tab.session.seek(Infinity);
    await tab.act((game) => game.replays.takeOver());
    expect([tab.moment, hashAtEnd(tab)]).toEqual([moment, ending]);
  });
});
