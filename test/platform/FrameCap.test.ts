import { FrameCap } from '../../src/platform/FrameCap';

function allowedInTenSeconds(hz, jitterMs = 0) {
  const cap = new FrameCap();
  const times = Array.from(
    { length: 10 * hz },
    (_, frame) => (frame * 1000) / hz + jitterMs * Math.sin(frame),
  );
  return times.filter((now) => cap.allows(now)).length;
}

test.each([30, 60, 90, 120, 240])('at %i Hz it allows 30 frames a second, even if they jitter', (hz) => {
  expect([allowedInTenSeconds(hz), allowedInTenSeconds(hz, 0.8)]).toEqual([300, 300]);
});

test('at 144 Hz it allows every fifth frame, and a screen slower than the cap loses none', () => {
  expect([allowedInTenSeconds(144), allowedInTenSeconds(20)]).toEqual([288, 200]);
});
