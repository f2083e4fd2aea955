import type { Scene } from '@babylonjs/core/scene';
import type { Rect } from '../../render/rect';
import { parseSkill } from '../../sim/bots/bot';
import type { Point } from '../../sim/geometry/Route';
import type { AnyState } from '../../sim/state/GameState';
import { toTicks } from '../../sim/state/ticks';
import type { Page } from '../page/Page';
import type { GameScreen } from '../screen/GameScreen';
import type { OpenGame } from '../session/OpenGame';

/** `window.pathguard`, present with `?debug`. docs/interfaces.md describes it; other programs rely on it. */
export interface ConsoleHandle {
  readonly state: AnyState | undefined;
  readonly scene: Scene | undefined;
  ready(): Promise<void>;
  send(command: unknown): string | undefined;
  advance(seconds: number): void;
  autoplay(skill: unknown): Promise<void>;
  screenPoint(x: number, y: number): Point;
  controlRect(name: string): Rect | undefined;
}

const MAX_ADVANCE_SECONDS = 6 * 60 * 60;

export function installConsoleHandle(page: Page): void {
  const { app } = page;

  function opened(): { game: OpenGame; screen: GameScreen } {
    const { game, screen } = app;
    if (!game || !screen) throw new Error('No game is open. Go to one, then await pathguard.ready().');
    return { game, screen };
  }

  function onPage<Position extends Point>(position: Position): Position {
    const { left, top } = opened().screen.canvas.getBoundingClientRect();
    return { ...position, x: position.x + left, y: position.y + top };
  }

  const handle: ConsoleHandle = {
    get state() {
      return app.screen && app.game?.session.state;
    },
    get scene() {
      return app.screen?.scene;
    },
    ready: () => page.drawn(),
    send: (command) => opened().game.session.sendUnchecked(command),
    advance(seconds) {
      if (typeof seconds !== 'number' || !(seconds >= 0 && seconds <= MAX_ADVANCE_SECONDS)) {
        throw new RangeError(`advance takes 0 to ${MAX_ADVANCE_SECONDS} seconds, not ${String(seconds)}.`);
      }
      opened().game.session.advance(Math.round(toTicks(seconds)));
      opened().screen.drawNow();
    },
    // With a game open, the bot has taken over by the time that this returns; there is no need to await it.
    async autoplay(name) {
      const skill = parseSkill(name);
      if (document.body.dataset.section === 'launcher' && !app.isOpening)
        app.router.go({ game: page.listings[0]?.id });
      if (!app.screen || app.isOpening) await app.router.settled();
      opened().game.autoplay(skill);
    },
    screenPoint: (x, y) => onPage(opened().screen.view.scene.screenPoint({ x, y })),
    controlRect(name) {
      const rect = app.screen?.overlay.rectOf(name);
      if (rect) return onPage(rect);
      // The page's own controls go by their ids, with spaces for hyphens.
      const element = name.includes(' ') ? document.getElementById(name.replaceAll(' ', '-')) : null;
      const box = element?.getBoundingClientRect();
      return box?.width ? { x: box.x, y: box.y, width: box.width, height: box.height } : undefined;
    },
  };
  Object.assign(window, { pathguard: handle });
}
