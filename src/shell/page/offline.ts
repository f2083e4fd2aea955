/** The build sets this where it also writes a service worker. */
declare const HAS_SERVICE_WORKER: boolean;

/**
 * Caches every game. Call it once something is playable, so that it never competes with the first load.
 * A new release waits until every tab of the old one has closed, so it cannot interrupt a run or mix their files.
 */
export function cacheForOffline(): void {
  if (!HAS_SERVICE_WORKER) return;
  // An insecure page, a sandboxed frame or a private window has none, and then the games simply need the network.
  void Promise.resolve()
    .then(() => navigator.serviceWorker.register('service-worker.js'))
    .catch(() => undefined);
}
