import type { Scene } from '@babylonjs/core/scene';
import { ShellServiceIdentity, ShowInspector, type InspectorToken } from '@babylonjs/inspector';
import { createElement as h, useEffect, useReducer, type FunctionComponent, type ReactElement } from 'react';
import { byId } from '../page/dom';
import type { Session } from '../session/Session';

/** The part of the Inspector's shell service used here. Its own types live in a package that is not published. */
interface ShellService {
  addSidePane(pane: {
    key: string;
    title: string;
    icon: FunctionComponent;
    content: FunctionComponent;
    horizontalLocation: 'left' | 'right';
    verticalLocation: 'top' | 'bottom';
    teachingMoment: false;
  }): { dispose(): void };
}

const REFRESH_MS = 150;

function GameIcon(): ReactElement {
  const pad = 'M6 6h8a4.5 4.5 0 1 1-3 8H9a4.5 4.5 0 1 1-3-8zM6 8.5v4M4 10.5h4M14 10v1';
  const style = { fill: 'none', stroke: 'currentColor', strokeWidth: 1.2, strokeLinecap: 'round' } as const;
  return h(
    'svg',
    { role: 'img', 'aria-label': 'Game', viewBox: '0 0 20 20', width: '1em', height: '1em', style },
    h('path', { d: pad }),
  );
}

function GamePane({ session }: { session: Session }): ReactElement {
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);

  function button(text: string, action: () => void): ReactElement {
    const onClick = (): void => {
      action();
      refresh();
    };
    return h('button', { onClick, style: { flex: 1, padding: 6 } }, text);
  }

  function step(): void {
    session.pause();
    session.advance(1);
  }

  const { state, paused } = session;
  const figures = Object.entries({
    ...state.summary(),
    commands: session.run.commands.length,
    hash: state.hash(),
  });
  return h(
    'section',
    { 'aria-label': 'Game state', style: { padding: 12, overflow: 'auto' } },
    h(
      'div',
      { style: { display: 'flex', gap: 8, marginBottom: 12 } },
      button(paused ? 'Resume' : 'Pause', () => session.togglePause()),
      button('Step', step),
    ),
    h(
      'table',
      { style: { width: '100%' } },
      h(
        'tbody',
        null,
        figures.map(([name, value]) =>
          h('tr', { key: name }, h('td', null, name), h('td', { align: 'right' }, String(value))),
        ),
      ),
    ),
    h('pre', { style: { fontSize: 12 } }, JSON.stringify(state.data, undefined, 2)),
  );
}

/** Opens the Inspector beside the canvas, with a Game pane that shows the live GameState. */
export function showInspector(scene: Scene, session: Session): InspectorToken {
  const gamePane = {
    friendlyName: 'Game pane',
    consumes: [ShellServiceIdentity],
    factory: (shell: ShellService) =>
      shell.addSidePane({
        key: 'Game',
        title: 'Game',
        icon: GameIcon,
        content: () => h(GamePane, { session }),
        horizontalLocation: 'right',
        verticalLocation: 'top',
        teachingMoment: false,
      }),
  };
  // A frozen material would ignore the Inspector's edits.
  scene.unfreezeMaterials();
  // The Inspector's picking and gizmos use Babylon's own pointer events, which the games leave off.
  scene.attachControl();
  return ShowInspector(scene, {
    containerElement: byId('view'),
    layoutMode: 'inline',
    // The game watches its canvas, and lays out the HUD and frames the board along with resizing the engine.
    autoResizeEngine: false,
    disableTeachingMoments: true,
    serviceDefinitions: [gamePane],
  });
}
