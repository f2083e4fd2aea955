import { landMask } from '../../build/landMask';

const PAINTS = { '~': [10, 30, 80], '.': [60, 64, 68] };

test('blue that the border reaches takes no light, however it winds, and an enclosed blue patch does', () => {
  const rows = ['~~~~~~~', '.....~.', '.~~..~.', '...~~~.', '.......'];
  const pixels = [...rows.join('')].flatMap((paint) => [...PAINTS[paint], 255]);
  const mask = [...landMask({ width: 7, height: 5, pixels })].map((value) => ({ 0: '-', 255: 'L' })[value]);
  // The patch touches the inlet only at a corner.
  expect(mask.join('').match(/.{7}/g)).toEqual(['-------', 'LLLLL-L', 'LLLLL-L', 'LLL---L', 'LLLLLLL']);
});
