import { Gestures } from '../../../src/platform/input/Gestures';
import { InputRouter } from '../../../src/platform/input/InputRouter';

const at = (x, y, more = {}) => ({ id: 1, x, y, time: 0, button: 0, touch: false, ...more });
const finger = (id, x, y) => at(x, y, { id, touch: true });

describe('Gestures', () => {
  function transcript(...moves) {
    const lines = [];
    const note =
      (name) =>
      (...values) =>
        lines.push([name, ...values].join(' '));
    const gestures = new Gestures({ drag: note('drag'), pan: note('pan'), pinch: note('pinch') });
    const board = {
      down: (press) => gestures.down(press),
      move: (pointer) => gestures.move(pointer),
      cancel: (press) => gestures.end(press),
      up(release, isTap) {
        gestures.move(release);
        const { x, y } = gestures.end(release);
        if (isTap) note('tap')(x, y);
      },
    };
    const input = new InputRouter();
    input.layers.push({ handlerAt: () => board });
    for (const [action, pointer] of moves) input[action](action === 'cancel' ? pointer.id : pointer);
    return lines.filter((line) => !/^(drag 0 0|pan 0 0|pinch 1)$/.test(line));
  }

  test('a press that wobbles is a tap where it began, and moves nothing', () => {
    expect(transcript(['down', at(10, 10)], ['move', at(13, 12)], ['up', at(13, 12)])).toEqual(['tap 10 10']);
  });

  test('a drag that comes back to its start is no tap', () => {
    expect(transcript(['down', at(0, 0)], ['move', at(30, 0)], ['up', at(0, 0)])).toEqual([
      'drag 30 0',
      'drag -30 0',
    ]);
  });

  test('the right button pans', () => {
    expect(transcript(['down', at(0, 0, { button: 2 })], ['up', at(0, 20)])).toEqual(['pan 0 20']);
  });

  test('two fingers pan and pinch, and neither taps', () => {
    const [a, b, moved] = [finger(1, 0, 0), finger(2, 100, 0), finger(2, 200, 0)];
    expect(transcript(['down', a], ['down', b], ['move', moved], ['up', moved], ['up', a])).toEqual([
      'pan 50 0',
      'pinch 2',
    ]);
  });

  test('a cancelled press, or one that began elsewhere, does nothing', () => {
    expect(
      transcript(['down', at(0, 0)], ['cancel', at(0, 0)], ['move', at(50, 0)], ['up', at(0, 0)]),
    ).toEqual([]);
  });
});
