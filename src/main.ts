import { LISTINGS } from './games/listings';
import { watchGamepads } from './platform/input/gamepad';
import { App } from './shell/app/App';
import { cacheForOffline } from './shell/app/offline';

const app = new App(LISTINGS);
watchGamepads();
void app
  .follow()
  .then(() => app.launcher?.drawn())
  // A page that could not open has already said why.
  .then(cacheForOffline, () => undefined);
