/**
 * Each puts a game under load, with `enemies` that cannot be killed and 40 towers where it has towers. They write
 * straight into the state, since no honest game has 2,000 enemies, and they run in Node and in the page alike.
 */
export const CROWDS = {
  pathguard: (state, enemies) => {
    const { data } = state;
    data.coins = 25 * 40;
    for (let cell = 0; cell < 140; cell++)
      state.apply({ type: 'build', x: cell % 14, y: Math.floor(cell / 14) });
    state.apply({ type: 'startWave' });
    const [first] = data.enemies;
    data.lives = 1e6;
    data.enemies = Array.from({ length: enemies }, (_, index) => ({
      ...first,
      id: data.nextId++,
      distance: (index * 7.3) % 12,
      hitPoints: 1e9,
    }));
  },
  neon: (state, enemies) => {
    const { data, setup } = state;
    const [towers, kinds] = [setup.tuning.towers, setup.tuning.enemies].map((table) => Object.keys(table));
    data.credits = data.lives = 1e6;
    setup.track.plots
      .filter((_, index) => index % 2)
      .slice(0, 40)
      .forEach((plot, index) => {
        state.apply({ type: 'build', kind: towers[index % 6], ...plot });
        for (let tier = 0; tier < index % 5; tier++) state.apply({ type: 'upgrade', ...plot });
      });
    state.apply({ type: 'startWave' });
    const [first] = data.enemies;
    data.enemies = Array.from({ length: enemies }, (_, index) => ({
      ...first,
      id: data.nextId++,
      kind: kinds[index % 7],
      distance: (index * 7.3) % 20,
      health: 1e9,
      fullHealth: 1e9,
    }));
  },
  bastion: (state, enemies) => {
    const { data } = state;
    state.apply({ type: 'start' });
    while (data.enemies.length === 0) state.step();
    const [first] = data.enemies;
    data.health = 1e9;
    // A sunflower's spiral, which has the same density however far it goes.
    data.enemies = Array.from({ length: enemies }, (_, index) => {
      const radius = Math.sqrt(2 + index * 0.2);
      return {
        ...first,
        id: data.nextId++,
        x: radius * Math.cos(index * 2.4),
        y: radius * Math.sin(index * 2.4),
        strides: 1,
        health: 1e9,
        fullHealth: 1e9,
      };
    });
  },
  lumen: (state, enemies) => {
    const { data } = state;
    Object.assign(data, {
      crate: ['lamp', 'beacon', 'prism', 'mirror', 'lamp', 'lamp', 'beacon', 'mirror'],
      spareSlots: 5,
    });
    for (let socket = 0; socket < 8; socket++)
      for (const command of [
        { type: 'place', socket },
        { type: 'power', to: socket },
      ])
        state.apply(command);
    data.shadows = Array.from({ length: enemies }, (_, id) => ({
      id,
      kind: 'walker',
      distance: (id * 7.3) % 18,
      pacesPerTick: 0.014,
      health: 1e9,
      fullHealth: 1e9,
      litTick: 0,
    }));
  },
  // It has no crowd: one ball, pulled.
  magnet: (state) => state.apply({ type: 'press', x: 0, y: 2 }),
};

export const ROUTES = {
  pathguard: 'pathguard',
  neon: 'neon/downtown-normal',
  bastion: 'bastion',
  lumen: 'lumen',
  magnet: 'magnet/10',
};
