export function step(state, ticks) {
  for (let tick = 0; tick < ticks; tick++) state.step();
}

export function stepUntil(state, done) {
  for (let tick = 0; !done(); tick++) {
    if (tick > 60_000) throw new Error('It never happened.');
    state.step();
  }
}

/** Drains the events, and returns the ticks of those of one type. */
export function ticksOf(state, type) {
  return state
    .drainEvents()
    .filter(({ event }) => event.type === type)
    .map(({ tick }) => tick);
}
