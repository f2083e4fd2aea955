/** Takes over the page's animation frames, so that `frame()` runs the whole of the next one at 60 Hz. */
export async function takeOverFrames() {
  const request = requestAnimationFrame.bind(window);
  let [next, now] = [undefined, performance.now()];
  window.requestAnimationFrame = (callback) => ((next = callback), 0);
  while (!next) await new Promise(request);
  window.frame = () => next((now += 1000 / 60));
}

/** The mean milliseconds of JavaScript and draw calls in a second's frames. The calls are counted and not executed. */
export function timeOneSecond() {
  const gl = document.querySelector('canvas').getContext('webgl2');
  let calls = 0;
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'])
    gl[name] = () => calls++;
  // These two are the graphics card's work as well, and software rendering would do it on our cores.
  gl.clear = gl.blitFramebuffer = () => undefined;
  // The crowd is sent back before it can reach the end of its road.
  const { enemies = [], shadows = enemies } = window.pathguard?.state.data ?? {};
  for (const walker of shadows) if (walker.distance > 12) walker.distance -= 12;
  const began = performance.now();
  for (let done = 0; done < 60; done++) frame();
  const ms = (performance.now() - began) / 60;
  // Reading a pixel waits for the uploads, which would otherwise slow the next page's turn.
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  return { ms, calls: Math.round(calls / 60) };
}
