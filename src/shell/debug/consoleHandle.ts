import type { Scene } from '@babylonjs/core/scene';
import type { Rect } from '../../render/rect';
import { parseSkill } from '../../sim/bots/bot';
import type { Point } from '../../sim/geometry/Route';
import type { AnyState } from '../../sim/state/GameState';
import { toTicks } from '../../sim/state/ticks';
import type { App } from '../app/App';
import { formatAddress } from '../app/routes';
import type { GameScreen } from '../screen/GameScreen';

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

export function installConsoleHandle(app: App): void {
  function screen(): GameScreen {
    if (!app.screen) throw new Error('No game is open. Go to one, then await pathguard.ready().');
    return app.screen;
  }

  function onPage<Position extends Point>(position: Position): Position {
    const { left, top } = screen().canvas.getBoundingClientRect();
    return { ...position, x: position.x + left, y: position.y + top };
  }

  const handle: ConsoleHandle = {
    get state() {
      return app.screen?.view.session.state;
    },
    get scene() {
      return app.screen?.scene;
    },
    async ready() {
      await app.follow();
      await (app.screen ?? app.launcher)?.drawn();
    },
    send: (command) => screen().view.session.sendUnchecked(command),
    advance(seconds) {
      if (typeof seconds !== 'number' || !(seconds >= 0 && seconds <= MAX_ADVANCE_SECONDS)) {
        throw new RangeError(`advance takes 0 to ${MAX_ADVANCE_SECONDS} seconds, not ${String(seconds)}.`);
      }
      screen().view.session.advance(Math.round(toTicks(seconds)));
      screen().drawNow();
    },
    // With a game open, the bot has taken over by the time that this returns; there is no need to await it.
    async autoplay(name) {
      const skill = parseSkill(name);
      if (app.launcher) location.hash = formatAddress({ game: app.listings[0]?.id });
      if (!app.screen) await app.follow();
      const { view } = screen();
      if (view.session.timeline) view.session.restart();
      view.ensureRun();
      view.session.run.handToBot(skill);
    },
    screenPoint: (x, y) => onPage(screen().view.screenPoint({ x, y })),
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
