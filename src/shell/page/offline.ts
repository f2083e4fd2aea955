import { byId, onPress } from './dom';

/** The build sets this where it also writes a service worker. */
declare const HAS_SERVICE_WORKER: boolean;

/** Every tab must leave the old release, whose files are now gone. One that is being played waits until it is hidden. */
function reloadWhenFree(): void {
  if (document.hidden || document.body.dataset.section !== 'game') location.reload();
  else
    for (const type of ['visibilitychange', 'popstate'])
      window.addEventListener(type, () => location.reload());
}

function offerUpdates(registration: ServiceWorkerRegistration): void {
  const offer = (): unknown => (byId('update').hidden = !(registration.waiting && registration.active));
  const watch = (): unknown => registration.installing?.addEventListener('statechange', offer);
  offer();
  watch();
  registration.addEventListener('updatefound', watch);
  onPress('update-now', () => registration.waiting?.postMessage({ type: 'SKIP_WAITING' }));
  // An installed app may stay open for weeks, with no page load to make the browser look.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}

/**
 * Caches every game. Call it once something is playable, so that it never competes with the first load.
 * A new release waits until the player takes it from the launcher, or every tab of the old one has closed.
 */
export async function cacheForOffline(): Promise<void> {
  // An insecure page, a sandboxed frame or a private window has no service worker, and then the games need the network.
  try {
    if (!HAS_SERVICE_WORKER) return;
    const { serviceWorker } = navigator;
    // The first worker claims this page too, and that is no update.
    let controlled = serviceWorker.controller !== null;
    serviceWorker.addEventListener('controllerchange', () =>
      controlled ? reloadWhenFree() : (controlled = true),
    );
    offerUpdates(await serviceWorker.register('service-worker.js'));
  } catch {
    return;
  }
}
