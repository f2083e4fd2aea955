import { LISTINGS } from './games/listings';
import { App } from './shell/App';

new App(LISTINGS);
