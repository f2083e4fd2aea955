import { readField } from '../../../../src/games/lumen/view/scene/field';

const PAINTS = { '~': [10, 30, 80], '.': [60, 64, 68], '#': [150, 150, 150], ',': [20, 22, 24] };

function fieldOf(...rows) {
  const width = rows[0].length;
  const field = readField({
    width,
    height: rows.length,
    data: [...rows.join('')].flatMap((paint) => [...PAINTS[paint], 255]),
  });
  const at = (x, y) => [...field.subarray(4 * (y * width + x), 4 * (y * width + x) + 4)];
  return { at, takesLight: rows.map((row, y) => [...row].map((_, x) => (at(x, y)[0] ? 'L' : '-')).join('')) };
}

test('blue that the border reaches takes no light, however it winds, and an enclosed blue patch does', () => {
  const { takesLight } = fieldOf('~~~~~~~', '.....~.', '.~~..~.', '...~~~.', '.......');
  // The patch touches the inlet only at a corner.
  expect(takesLight).toEqual(['-------', 'LLLLL-L', 'LLLLL-L', 'LLL---L', 'LLLLLLL']);
});

test('a pale post faces left on its left side and right on its right, and even ground is flat', () => {
  const { at } = fieldOf(...Array(3).fill('....#....'));
  expect([at(3, 1)[2] < 100, at(5, 1)[2] > 156, at(3, 1)[3], at(0, 1).slice(2)]).toEqual([
    true,
    true,
    128,
    [128, 128],
  ]);
});

test('a ledge faces up above and down below', () => {
  const { at } = fieldOf('...', '...', '###', '...', '...');
  expect([at(1, 1)[3] < 100, at(1, 3)[3] > 156]).toEqual([true, true]);
});

test('dark ground is given more light than pale ground, in proportion', () => {
  const [dark, pale] = [',,,', '###'].map((row) => fieldOf(row, row).at(1, 0)[1]);
  expect(dark / pale).toBeCloseTo(150 / 21.62, 0);
});
