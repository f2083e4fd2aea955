import { expect } from '@playwright/test';

/** Plays with real mouse, key and touch input, and looks through the console handle. */
export class Player {
  faults = [];

  constructor(page, site) {
    this.page = page;
    this.site = site;
    page.on('pageerror', (error) => this.faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && this.faults.push(message.text()));
    page.on('request', (request) => {
      const url = request.url();
      if (url.startsWith('http') && !url.startsWith(this.site)) this.faults.push(`Requested ${url}`);
    });
  }

  async open(route, query = 'clock=manual&quality=low') {
    await this.page.goto(`${this.site}?debug&${query}#/${route}`);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  ready() {
    return this.page.evaluate(() => pathguard.ready());
  }

  summary() {
    return this.page.evaluate(() => pathguard.state.summary());
  }

  expectSummary(figures) {
    return expect.poll(() => this.summary()).toMatchObject(figures);
  }

  advance(seconds) {
    return this.page.evaluate((seconds) => pathguard.advance(seconds), seconds);
  }

  /** Plays on without drawing, half a second at a time, until `done(summary)` or the end of the run. */
  advanceUntil(done) {
    return this.page.evaluate((source) => {
      const { scene, state } = pathguard;
      const isDone = new Function(`return ${source}`)();
      scene.render = () => undefined;
      while (state.data.outcome === 'playing' && !isDone(state.summary())) pathguard.advance(0.5);
      delete scene.render;
    }, String(done));
  }

  /** Sends a run file's commands as the player's own, from the tick that the game is at to the end. */
  playAlong({ commands, checkpoints }) {
    return this.page.evaluate(
      ([commands, end]) => {
        const { scene, state } = pathguard;
        const from = state.data.tick;
        scene.render = () => undefined;
        for (const { tick, command } of [...commands.filter(({ tick }) => tick >= from), { tick: end }]) {
          if (tick > state.data.tick) pathguard.advance((tick - state.data.tick) / 60);
          if (command) pathguard.send(command);
        }
        delete scene.render;
      },
      [commands, checkpoints.at(-1).tick],
    );
  }

  async expectEveryGameToPlay() {
    for (const game of ['pathguard', 'neon', 'bastion', 'lumen', 'magnet']) {
      const tick = await this.page.evaluate(async (game) => {
        location.hash = `#/${game}`;
        await pathguard.ready();
        await pathguard.autoplay('expert');
        pathguard.advance(2);
        return pathguard.state.summary().tick;
      }, game);
      expect(tick, game).toBe(120);
    }
  }

  send(...commands) {
    return this.page.evaluate((commands) => commands.map(pathguard.send), commands);
  }

  point(x, y) {
    return this.page.evaluate(([x, y]) => pathguard.screenPoint(x, y), [x, y]);
  }

  rect(name) {
    return this.page.evaluate((name) => pathguard.controlRect(name), name);
  }

  async centreOf(name) {
    await expect.poll(() => this.rect(name), `the control "${name}"`).toBeDefined();
    await this.ready();
    const { x, y, width, height } = await this.rect(name);
    return { x: x + width / 2, y: y + height / 2 };
  }

  async press(name) {
    const { x, y } = await this.centreOf(name);
    await this.page.mouse.click(x, y);
  }

  async tap(name) {
    const { x, y } = await this.centreOf(name);
    await this.page.touchscreen.tap(x, y);
  }

  async hover(x, y) {
    const point = await this.point(x, y);
    await this.page.mouse.move(point.x, point.y);
  }

  async click(x, y) {
    const point = await this.point(x, y);
    await this.page.mouse.click(point.x, point.y);
  }

  async drag(from, dx, dy, button = 'left') {
    const { mouse } = this.page;
    await mouse.move(from.x, from.y);
    await mouse.down({ button });
    await mouse.move(from.x + dx, from.y + dy, { steps: 2 });
    await mouse.up({ button });
  }

  /** Sends the presses together, as a hand does. Waiting on a slow frame between them would make them two clicks. */
  async doubleClick({ x, y }) {
    await this.page.mouse.move(x, y);
    const input = await this.page.context().newCDPSession(this.page);
    const start = Date.now() / 1000;
    await Promise.all(
      ['mousePressed', 'mouseReleased', 'mousePressed', 'mouseReleased'].map((type, index) =>
        input.send('Input.dispatchMouseEvent', {
          type,
          x,
          y,
          button: 'left',
          clickCount: 1,
          timestamp: start + index * 0.06,
        }),
      ),
    );
  }

  /** `down` lists the fingers that are on the screen after this event. */
  async fingers(type, down) {
    this.touchInput ??= await this.page.context().newCDPSession(this.page);
    await this.touchInput.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: down.map((finger, id) => ({ ...finger, id })),
    });
  }

  /** Each step lists the fingers that are down. Unless `end` is false, they all lift after the last. */
  async touch(steps, end = 'touchEnd') {
    for (const [index, down] of steps.entries())
      await this.fingers(index === 0 ? 'touchStart' : 'touchMove', down);
    if (end) await this.fingers(end, []);
  }

  /** Each event is `[ms, type, fingers]`. They go at their own times, however long the page takes over each. */
  async timedTouches(events) {
    this.touchInput ??= await this.page.context().newCDPSession(this.page);
    const start = Date.now();
    const sent = [];
    for (const [ms, type, down = []] of events) {
      await new Promise((resolve) => setTimeout(resolve, start + ms - Date.now()));
      const touchPoints = down.map((finger, id) => ({ ...finger, id }));
      sent.push(
        this.touchInput.send('Input.dispatchTouchEvent', {
          type,
          touchPoints,
          timestamp: (start + ms) / 1000,
        }),
      );
    }
    await Promise.all(sent);
  }

  doubleTap(at, { contact = 60, gap = 120, apart = 0 } = {}) {
    return this.timedTouches([
      [0, 'touchStart', [at]],
      [contact, 'touchEnd'],
      [contact + gap, 'touchStart', [{ x: at.x + apart, y: at.y }]],
      [2 * contact + gap, 'touchEnd'],
    ]);
  }

  /** Long enough that the next press is not the second half of a double, and that a waiting tap has acted. */
  async waitOutDoublePress() {
    await this.page.waitForTimeout(420);
    await this.framesDrawnIn(4);
  }

  /** The words in a GUI label, if it is showing. */
  text(name) {
    return this.page.evaluate(
      (name) =>
        pathguard.controlRect(name) && pathguard.scene.getTextureByName('HUD').getControlByName(name).text,
      name,
    );
  }

  expectText(name, text) {
    // Polled closely, since a toast is soon gone.
    return expect.poll(async () => (await this.text(name)) ?? '', { intervals: [30] }).toContain(text);
  }

  /** What a batch of thin instances holds, from left to right, read back from the GPU. */
  async instances(name) {
    await this.ready();
    return this.page.evaluate((name) => {
      const mesh = pathguard.scene.getMeshByName(name);
      if (!mesh.isVisible) return [];
      const gl = document.querySelector('#canvas').getContext('webgl2');
      const [matrices, colors] = ['world0', 'instanceColor'].map((kind) => {
        gl.bindBuffer(gl.COPY_READ_BUFFER, mesh.getVertexBuffer(kind).getBuffer().underlyingResource);
        const floats = new Float32Array(gl.getBufferParameter(gl.COPY_READ_BUFFER, gl.BUFFER_SIZE) / 4);
        gl.getBufferSubData(gl.COPY_READ_BUFFER, 0, floats);
        return floats;
      });
      return Array.from({ length: mesh.thinInstanceCount }, (_, index) => {
        const m = matrices.subarray(index * 16);
        const color = [...colors.subarray(index * 4, index * 4 + 3)];
        return {
          x: m[12],
          y: m[13],
          z: m[14],
          width: Math.hypot(m[0], m[2]),
          yaw: Math.atan2(m[8], m[10]),
          rise: m[9],
          color,
        };
      }).sort((a, b) => a.x - b.x);
    }, name);
  }

  /** How many frames are drawn during this many animation frames. */
  framesDrawnIn(count) {
    return this.page.evaluate(async (count) => {
      const first = pathguard.scene?.getFrameId();
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
      return pathguard.scene?.getFrameId() - first;
    }, count);
  }

  /** Waits until everything has stopped moving, and a waiting click has had its 300 ms. */
  settle() {
    return expect.poll(() => this.framesDrawnIn(25), { intervals: [0], timeout: 60_000 }).toBe(0);
  }

  async camera() {
    await this.settle();
    return this.page.evaluate(() => {
      const camera = pathguard.scene.activeCamera;
      const { alpha, beta, radius, target } = camera;
      return {
        alpha,
        beta,
        radius,
        x: target.x,
        z: target.z,
        eyeHeight: camera.getWorldMatrix().getTranslation().y,
      };
    });
  }

  /** A headless tab is never hidden, so this says so in the browser's place. */
  setHidden(hidden) {
    return this.page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  }

  /** Draw calls in one frame, counted at the WebGL context. */
  async drawCalls() {
    await this.ready();
    return this.page.evaluate(() => {
      const gl = document.querySelector('canvas').getContext('webgl2');
      const names = ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'];
      let calls = 0;
      for (const name of names) gl[name] = () => calls++;
      pathguard.advance(0);
      for (const name of names) delete gl[name];
      return calls;
    });
  }
}
