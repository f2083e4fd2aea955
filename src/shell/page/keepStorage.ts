import { byId, onPress } from './dom';

let askedToPersist = false;

/** Asks the browser not to clear this site when space is short. Firefox asks the player, so wait until there is a run to lose. */
export function persistStorage(): void {
  if (askedToPersist) return;
  askedToPersist = true;
  // A page that is not secure has no `navigator.storage`.
  navigator.storage?.persist().catch(() => undefined);
}

/** Shows the Install buttons while the browser is willing to install the app. Only browsers built on Chromium ever are. */
export function offerInstall(): void {
  const ids = ['launcher-install', 'library-install'];
  let offer: (Event & { prompt?: () => Promise<unknown> }) | undefined;
  function show(event: Event | undefined): void {
    offer = event;
    for (const id of ids) byId(id).hidden = event === undefined;
  }
  window.addEventListener('beforeinstallprompt', (event) => {
    // The browser's own banner would come up over a game.
    event.preventDefault();
    show(event);
  });
  window.addEventListener('appinstalled', () => show(undefined));
  for (const id of ids) {
    onPress(id, () => {
      void offer?.prompt?.();
      // Each offer can be used once.
      show(undefined);
    });
  }
}
