import { LISTINGS } from './games/listings';
import { App } from './shell/App';
import { watchGamepads } from './shell/gamepad';
import { cacheForOffline } from './shell/offline';

const app = new App(LISTINGS);
watchGamepads();
void app
  .follow()
  .then(() => app.launcher?.drawn())
  // A page that could not open has already said why.
  .then(cacheForOffline, () => undefined);
