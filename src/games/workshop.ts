import { messages } from '../../locales/en/editor.po';
import type { WorkshopGame } from '../editor/GameEditor';
import { Workshop } from '../editor/Workshop';
import { addMessages } from '../shell/page/language';
import type { Page } from '../shell/page/Page';
import type { LevelDocument } from '../sim/levels/level';
import bastionExample from './bastion/editor/example.json';
import { isLong } from './bastion/modes';
import lumenExample from './lumen/editor/example.json';
import magnetExample from './magnet/editor/example.json';
import { isPuzzle } from './magnet/modes';
import neonExample from './neon/editor/example.json';
import pathguardExample from './pathguard/editor/example.json';
import { isMaze } from './pathguard/modes';

/** The games as the Workshop knows them. Each one's editor loads as a chunk of its own. */
const GAMES: readonly WorkshopGame[] = [
  {
    id: 'pathguard',
    isCampaign: isMaze,
    example: pathguardExample as LevelDocument,
    load: () => import(/* webpackChunkName: "pathguard-editor" */ './pathguard/editor'),
  },
  {
    id: 'neon',
    example: neonExample as LevelDocument,
    load: () => import(/* webpackChunkName: "neon-editor" */ './neon/editor'),
  },
  {
    id: 'bastion',
    isCampaign: isLong,
    example: bastionExample as LevelDocument,
    load: () => import(/* webpackChunkName: "bastion-editor" */ './bastion/editor'),
  },
  {
    id: 'lumen',
    example: lumenExample as LevelDocument,
    load: () => import(/* webpackChunkName: "lumen-editor" */ './lumen/editor'),
  },
  {
    id: 'magnet',
    isCampaign: isPuzzle,
    example: magnetExample as LevelDocument,
    load: () => import(/* webpackChunkName: "magnet-editor" */ './magnet/editor'),
  },
];

export async function workshopOf(page: Page): Promise<Workshop> {
  await addMessages('editor', messages);
  return new Workshop(page, GAMES);
}
