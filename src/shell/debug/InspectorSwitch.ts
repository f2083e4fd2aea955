import type { Scene } from '@babylonjs/core/scene';
import type { InspectorToken } from '@babylonjs/inspector';
import { actionFor } from '../../platform/input/keys';
import { describeError } from '../app/describeError';
import { showNotice } from '../page/notices';
import type { Session } from '../session/Session';

/** Opens and closes Babylon Inspector, which loads at first use and only under the development server. */
export class InspectorSwitch {
  private token: InspectorToken | undefined;
  private loading = false;

  private constructor(
    private readonly show: () => Promise<InspectorToken>,
    closed: AbortSignal,
  ) {
    // Unlike the game's keys this works with the focus in the Inspector, but for its text fields.
    const onKey = (event: KeyboardEvent): void => {
      const typing =
        event.target instanceof Element && event.target.closest('input, textarea, [contenteditable]');
      if (!typing && !event.repeat) actionFor(event, { Backquote: () => this.toggle() })?.(event);
    };
    window.addEventListener('keydown', onKey, { signal: closed });
  }

  static ifDeveloping(scene: Scene, session: Session, closed: AbortSignal): InspectorSwitch | undefined {
    // Webpack decides this while building, and leaves the Inspector out of the production site altogether.
    if (process.env.NODE_ENV !== 'production') {
      return new InspectorSwitch(async () => {
        const { showInspector } = await import(/* webpackChunkName: "inspector" */ './inspector');
        closed.throwIfAborted();
        return showInspector(scene, session);
      }, closed);
    }
    return undefined;
  }

  get isOpen(): boolean {
    return this.token?.isDisposed === false;
  }

  toggle(): void {
    if (this.loading) return;
    if (this.isOpen) {
      void this.token?.dispose();
      return;
    }
    this.loading = true;
    this.show()
      .then((token) => (this.token = token))
      .catch((error: unknown) => showNotice(`The Inspector did not open. ${describeError(error)}`))
      .finally(() => (this.loading = false));
  }
}
