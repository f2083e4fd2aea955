/** Stores a win on this level, which opens all before it and the two after it. */
export const haveWon = (page, game, id) =>
  page.addInitScript(
    ([game, id]) => {
      const games = { [game]: { [id]: { stars: 1, revision: 1, records: {}, bySeed: {} } } };
      localStorage['pathguard.progress'] ??= JSON.stringify({ version: 1, games, finalesDue: [] });
    },
    [game, id],
  );
