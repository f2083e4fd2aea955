/** The buttons of a standard gamepad. */
export const PAD = { A: 0, B: 1, X: 2, NEXT: 5, TRIGGER: 7, START: 9, UP: 12, DOWN: 13, LEFT: 14, RIGHT: 15 };

/** Connects a pretend gamepad, which the page then holds as `pad`. */
export async function connectPad(page, { mapping = 'standard', axes = [0, 0, 0, 0] } = {}) {
  await page.evaluate(
    (traits) => {
      const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
      window.pad = { id: 'Test pad', index: 0, buttons, ...traits };
      navigator.getGamepads = () => [window.pad];
      dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad: window.pad }));
    },
    { mapping, axes },
  );
  const set = (change, value) =>
    page.evaluate(
      async ([change, value]) => {
        if (change === 'axes') window.pad.axes = value;
        else window.pad.buttons[change].pressed = value;
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
      },
      [change, value],
    );
  return {
    set,
    lean: (...axes) => set('axes', axes),
    async press(...buttons) {
      for (const button of buttons) {
        // Down for one frame alone, since on a slow machine a second frame could make it repeat.
        await page.evaluate(async (button) => {
          window.pad.buttons[button].pressed = true;
          await new Promise(requestAnimationFrame);
          window.pad.buttons[button].pressed = false;
        }, button);
        await set(button, false);
      }
    },
  };
}
