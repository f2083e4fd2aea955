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

test('sustained slow frames step down one level at a time, and fast ones never step back up', () => {
  expect(levelAfter([5, 15])).toBe('medium');
  expect(levelAfter([60, 15])).toBe('low');
  expect(levelAfter([5, 15], [60, 120])).toBe('medium');
});

test('hitches and a steady 30 frames a second change nothing', () => {
  expect(levelAfter([2, 5], [5, 60], [2, 5], [5, 60], [2, 5], [60, 30])).toBe('high');
});
