import { LISTINGS } from './games/listings';
import { RELEASED_RESULTS } from './games/releasedResults';
import { watchGamepads } from './platform/input/gamepad';
import { installConsoleHandle } from './shell/debug/consoleHandle';
import { cacheForOffline } from './shell/page/offline';
import { Page } from './shell/page/Page';

// The page's own script has already shown the failure section if the browser is too old.
if (document.body.dataset.section !== 'failure') {
  const page = new Page(
    LISTINGS,
    RELEASED_RESULTS,
    async (page) => (await import(/* webpackChunkName: "workshop" */ './games/workshop')).workshopOf(page),
    async (page) => (await import(/* webpackChunkName: "metagame" */ './games/metagame')).metagameOf(page),
  );
  if (page.services.options.debug) installConsoleHandle(page);
  watchGamepads(page.services.input);
  page.app.router.start();
  // A page that could not open has already said why.
  page.drawn().then(cacheForOffline, () => undefined);
}
