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

/** Each campaign's busiest level, which has to be unlocked first. */
export const CAMPAIGN_LOADS = {
  neon: {
    level: 'spire-4',
    // A specialist on every plot, one boss, and every other kind in turn.
    crowd: (state, enemies) => {
      const { data, setup } = state;
      const specialists = Object.entries(setup.tuning.towers).filter(([, { from }]) => from);
      const kinds = Object.keys(setup.tuning.enemies).filter((kind) => kind !== 'auger');
      data.credits = data.lives = 1e6;
      for (const [index, plot] of setup.track.plots.entries()) {
        const [kind, { from }] = specialists[index % specialists.length];
        for (const command of [
          { type: 'build', kind: from },
          { type: 'upgrade' },
          { type: 'specialise', kind },
        ])
          state.apply({ ...command, ...plot });
      }
      state.apply({ type: 'startWave' });
      const [first] = data.enemies;
      const boss = { phase: 0, stage: 'waiting', sinceTick: 0, target: { x: 0, y: 0, radiusCells: 0 } };
      data.enemies = Array.from({ length: enemies }, (_, index) => ({
        ...structuredClone(first),
        id: data.nextId++,
        ...(index === 0 ? { kind: 'auger', boss } : { kind: kinds[index % kinds.length] }),
        distance: (index * 7.3) % 20,
        health: 1e9,
        fullHealth: 1e9,
      }));
    },
  },
  bastion: {
    level: 'greywall-6',
    // The last champion's fight, with every kind that comes in it, and every plot built on.
    crowd: (state, enemies) => {
      const { data, setup, world } = state;
      Object.assign(data, { act: 2, route: [0, 0, 0, 0, 0, 0, 0], health: 1e9, maxHealth: 1e9 });
      data.map[6][0].next = [0];
      state.apply({ type: 'go', column: 0 });
      data.route[7] = 0;
      while (data.enemies.length === 0) state.step();
      const [first] = data.enemies;
      const cards = Object.keys(setup.tuning.cards).filter((id) => setup.tuning.cards[id].structure);
      for (let plot = 0; plot < 12; plot++) {
        const kinds = cards.filter((id) => (setup.tuning.cards[id].structure.plot === 'trap') === plot >= 6);
        data.energy = 10;
        data.hand.unshift({ id: data.nextId++, card: kinds[plot % kinds.length], upgraded: false });
        state.apply({
          type: 'play',
          slot: 0,
          x: 4 * Math.sin((plot * Math.PI) / 3),
          y: 4 * Math.cos((plot * Math.PI) / 3),
        });
      }
      for (const structure of data.structures) structure.health = structure.fullHealth = 1e9;
      const kinds = [
        ...new Set(
          state
            .fightAt(state.stop)
            .flat()
            .map(({ kind }) => kind),
        ),
      ].filter((id) => id !== 'winterKing');
      data.enemies = Array.from({ length: enemies }, (_, index) => {
        const [distance, angle] = [Math.sqrt(12 + index * 0.2), index * 2.4];
        const kind = world.types.findIndex(
          ({ id }) => id === (index === 0 ? 'winterKing' : kinds[index % kinds.length]),
        );
        const place = {
          x: distance * Math.sin(angle),
          y: distance * Math.cos(angle),
          distance,
          sector: Math.round((3 * angle) / Math.PI) % 6,
        };
        return {
          ...first,
          ...place,
          id: data.nextId++,
          kind,
          radius: 0.3,
          strides: 1,
          health: 1e9,
          fullHealth: 1e9,
        };
      });
    },
  },
  magnet: { level: 'works-8', crowd: (state) => state.apply({ type: 'press', x: 0, y: 2 }) },
  pathguard: {
    level: 'peak-6',
    crowd: (state, enemies) => {
      const { data, island, setup } = state;
      data.coins = data.lives = 1e6;
      // One machine of each kind, upgraded, and then plain towers up to forty.
      const cells = island.ground.map((_, cell) => island.cellAt(cell)).filter(({ x }) => x > 2 && x < 13);
      for (const kind of state.machineKinds)
        for (const cell of cells) {
          if (data.machines.some((machine) => machine.kind === kind)) break;
          const block = [0, 1, 2].flatMap((y) => [0, 1, 2].map((x) => ({ x: cell.x + x, y: cell.y + y })));
          const built = block.filter((part) => !state.apply({ type: 'build', ...part }));
          state.apply({ type: 'fuse', kind, ...cell, turn: 0 });
          for (const part of built)
            state.apply({ type: state.defences.machineAt(part) ? 'upgrade' : 'sell', ...part });
        }
      for (const cell of cells.toReversed())
        if (data.towers.length < 40 && (cell.x + cell.y) % 3) state.apply({ type: 'build', ...cell });
      state.apply({ type: 'startWave' });
      state.step();
      const [first] = data.enemies;
      const kinds = Object.keys(setup.tuning.enemies);
      const path = state.defences.ways.path({}, 0);
      data.enemies = Array.from({ length: enemies }, (_, index) => {
        // One of each boss, and the rest in turn.
        const kind = kinds[index < kinds.length ? index : index % (kinds.length - 3)];
        const cell = path[(index * 7) % (path.length >> 1)];
        const place = {
          ...island.cellAt(cell),
          cell,
          from: cell,
          span: 0,
          covered: 0,
          haltTicks: 1 + (index % 40),
        };
        return { ...first, ...place, id: data.nextId++, kind, health: 1e9, fullHealth: 1e9 };
      });
    },
  },
  lumen: {
    level: 'cape-3',
    crowd: (state, enemies) => {
      const { data, setup } = state;
      for (const socket of setup.town.sockets.keys()) state.apply({ type: 'place', socket });
      for (const command of [{ type: 'switchOn', box: 1 }, { type: 'switchOn', box: 2 }, { type: 'begin' }])
        state.apply(command);
      data.districts = 1e6;
      data.shadows = Array.from({ length: enemies }, (_, id) => ({
        id,
        kind: 'walker',
        road: id % 3,
        distance: (id * 7.3) % 3,
        pacesPerTick: 0.002,
        health: 1e9,
        fullHealth: 1e9,
        litTick: 0,
      }));
    },
  },
};
