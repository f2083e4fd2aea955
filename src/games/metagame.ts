import { Metagame } from '../metagame/Metagame';
import type { Page } from '../shell/page/Page';
import { METAGAME_GAMES } from './metagameGames';

export function metagameOf(page: Page): Metagame {
  return new Metagame(
    page,
    METAGAME_GAMES,
    async () => (await import(/* webpackChunkName: "daily" */ './dailies')).DAILY_PLANS,
  );
}
