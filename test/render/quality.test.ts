import { AutomaticQuality, guessQuality } from '../../src/render/quality/quality';

function levelAfter(...stretches) {
  const quality = new AutomaticQuality('high');
  for (const [seconds, hz] of stretches) {
    for (let frame = 0; frame < seconds * hz; frame++) quality.observe(1 / hz);
  }
  return quality.level;
}

test('software rendering starts low, a phone on medium and a desktop on high', () => {
  expect(guessQuality('ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device))', false)).toBe('low');
  expect([guessQuality('Apple GPU', true), guessQuality('Apple GPU', false)]).toEqual(['medium', 'high']);
});

test('sustained slow frames step down one level at a time', () => {
  expect(levelAfter([5, 15])).toBe('medium');
  expect(levelAfter([60, 15])).toBe('low');
});

test('half a minute of fast frames steps back up, one level at a time', () => {
  expect(levelAfter([5, 15], [29, 60])).toBe('medium');
  expect(levelAfter([5, 15], [31, 60])).toBe('high');
  expect(levelAfter([60, 15], [31, 60])).toBe('medium');
  expect(levelAfter([60, 15], [61, 60])).toBe('high');
});

test('frames that are merely not slow, or that keep hitching, leave no room to step up', () => {
  expect(levelAfter([5, 15], [600, 30], [600, 45])).toBe('medium');
  expect(
    levelAfter(
      [5, 15],
      ...Array(100)
        .fill([
          [4, 60],
          [1, 30],
        ])
        .flat(),
    ),
  ).toBe('medium');
});

test('it never steps above where it began, or while the battery is being saved', () => {
  const [phone, saving] = [new AutomaticQuality('medium'), new AutomaticQuality('high')];
  for (let frame = 0; frame < 75; frame++) saving.observe(1 / 15, false);
  for (let frame = 0; frame < 600 * 60; frame++) {
    phone.observe(1 / 60);
    saving.observe(1 / 60, false);
  }
  expect([phone.level, saving.level]).toEqual(['medium', 'medium']);
});

test('a device that is fast on medium and slow on high tries high four more times in an hour', () => {
  const quality = new AutomaticQuality('high');
  const tries = [];
  for (let seconds = 0; seconds < 3600;) {
    const frame = quality.level === 'high' ? 1 / 20 : 1 / 60;
    seconds += frame;
    if (quality.observe(frame) && quality.level === 'high') tries.push(Math.round(seconds));
  }
  // Four seconds to give up each time, then waits of 30, 120, 480 and 1,920.
  expect(tries).toEqual([34, 158, 642, 2566]);
});

test('hitches and a steady 30 frames a second change nothing', () => {
  expect(levelAfter([2, 5], [5, 60], [2, 5], [5, 60], [2, 5], [60, 30])).toBe('high');
});
