import { expect } from '@playwright/test';
import { skipDrawing } from './fixtures';
import { Player } from './Player';

/** Works the editor with real input. Places on the board are `[x, y]`. */
export class Author {
  constructor(player, touch = false) {
    Object.assign(this, { player, touch, page: player.page });
  }

  /** `target` is an id or a locator. */
  async press(target) {
    const control = typeof target === 'string' ? this.page.locator(`#${target}`) : target;
    await (this.touch ? control.tap() : control.click());
  }

  /** Takes up a tool, and drags it through the places. */
  async use(tool, ...places) {
    await this.press(`tool-${tool}`);
    await this.drag(...places);
  }

  async drag(...places) {
    const { player } = this;
    const { mouse } = this.page;
    const points = [];
    await player.ready();
    for (const place of places) points.push(await player.point(...place));
    if (this.touch) return this.slide(points.map((point) => [point]));
    await mouse.move(points[0].x, points[0].y);
    await mouse.down();
    for (const { x, y } of points.slice(1)) await mouse.move(x, y, { steps: 3 });
    await mouse.up();
  }

  /** The fingers come to rest before they lift. Otherwise it is a fling, and the browser spends the next tap on stopping it. */
  async slide(steps) {
    await this.player.touch(steps, false);
    await this.page.waitForTimeout(250);
    await this.player.fingers('touchEnd', []);
  }

  async type(label, value, within = '#editor-panel') {
    const field = this.page.locator(within).getByLabel(label, { exact: true });
    await field.fill(String(value));
    await field.blur();
  }

  choose(label, name, within = '#editor-panel') {
    return this.page.locator(within).getByLabel(label, { exact: true }).selectOption({ label: name });
  }

  /** The latest draft, as it is stored. */
  draft() {
    return this.page.evaluate(
      () =>
        Object.keys(localStorage)
          .filter((key) => key.startsWith('pathguard.draft.'))
          .map((key) => JSON.parse(localStorage[key]))
          .sort((a, b) => b.order - a.order)[0].level,
    );
  }

  expectMode(mode) {
    return expect(this.page.locator('body')).toHaveAttribute('data-workshop', mode);
  }

  async link() {
    await this.press('editor-share');
    await this.press('editor-link');
    await expect(this.page.locator('#share-link')).toHaveValue(/#\/level\//);
    return this.page.locator('#share-link').inputValue();
  }
}

/** Someone else, with a browser profile of their own. */
export async function friendOf({ page, site }) {
  const context = await page.context().browser().newContext();
  await skipDrawing(context);
  return new Player(await context.newPage(), site);
}
