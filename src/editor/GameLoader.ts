import * as v from 'valibot';
import type { Part } from '../shell/app/App';
import type { Listing } from '../shell/game';
import type { Page } from '../shell/page/Page';
import type { LevelCatalog } from '../shell/session/LevelCatalog';
import type { Level, LevelDocument } from '../sim/levels/level';
import { readLevel } from '../sim/levels/validate';
import { choose } from '../sim/state/Rules';
import { t } from '../sim/text';
import type { WorkshopGame } from './GameEditor';

/** Loads the part of a game that plays a level, without opening it. */
export class GameLoader {
  constructor(
    private readonly page: Page,
    readonly all: readonly WorkshopGame[],
  ) {}

  find(id: string): WorkshopGame {
    return choose('game', id, this.all, (game) => game.id);
  }

  listingOf(id: string): Listing | undefined {
    return this.page.listings.find((listing) => listing.id === id);
  }

  partOf(level: { game: string }): Part {
    return { id: level.game, campaign: this.find(level.game).isCampaign?.(level) ?? false };
  }

  load(level: { game: string }): Promise<LevelCatalog> {
    return this.loadPart(this.partOf(level));
  }

  /** A level from outside. Rejects with its problems, if it has any. */
  async read(json: unknown): Promise<LevelDocument> {
    if (!v.is(v.object({ game: v.string() }), json))
      throw new TypeError(t('That is not a level: it has no “game” field.'));
    const { rules } = await this.load(json);
    return readLevel(rules, json).document;
  }

  async shippedLevels(id: string): Promise<Level[]> {
    const parts = [false, ...(this.find(id).isCampaign ? [true] : [])];
    const catalogs = await Promise.all(parts.map((campaign) => this.loadPart({ id, campaign })));
    return catalogs.flatMap(({ rules }) => rules.levels);
  }

  private async loadPart({ id, campaign }: Part): Promise<LevelCatalog> {
    return (await this.page.loadGame(id, campaign)).catalog;
  }
}
