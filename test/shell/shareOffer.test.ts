import { shareOffer } from '../../src/shell/menus/shareOffer';

test('on the web a run is a link, without the query or the route of the page', () => {
  expect(shareOffer('1.3.abc', 'https://example.org/games/?seed=7#/neon')).toMatchObject({
    text: 'https://example.org/games/#/replay/1.3.abc',
    hint: '',
  });
});

test("from a file it is a code, with where to paste it and nothing of the sender's folders", () => {
  const offer = shareOffer('1.3.abc', 'file:///home/someone/pathguard.html#/neon');
  expect(offer).toMatchObject({
    kind: 'code',
    text: '1.3.abc',
    hint: expect.stringContaining('Replays and backup'),
  });
  expect(JSON.stringify(offer)).not.toContain('someone');
});

test("a link to the sender's own computer says where to paste it, and one that is too long is not offered", () => {
  expect(shareOffer('1.3.abc', 'http://localhost:8080/').hint).toContain('Replays and backup');
  expect(shareOffer('a'.repeat(8000), 'https://example.org/').text).toBeUndefined();
});

test('a link that is too long for a chat message is still offered, with a warning', () => {
  const [fits, over] = [1971, 1972].map((length) => shareOffer('a'.repeat(length), 'https://example.org/'));
  expect([fits.text.length, fits.note, over.note]).toEqual([
    2000,
    expect.stringContaining('whole run'),
    expect.stringContaining('2,001 characters'),
  ]);
});
