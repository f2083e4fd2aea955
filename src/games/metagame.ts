import { messages } from '../../locales/en/metagame.po';
import { Metagame } from '../metagame/Metagame';
import { addMessages } from '../shell/page/language';
import type { Page } from '../shell/page/Page';
import { METAGAME_GAMES } from './metagameGames';

export async function metagameOf(page: Page): Promise<Metagame> {
  await addMessages('metagame', messages);
  return new Metagame(
    page,
    METAGAME_GAMES,
    async () => (await import(/* webpackChunkName: "daily" */ './dailies')).DAILY_PLANS,
  );
}
