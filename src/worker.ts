import { expose } from 'comlink';
import { ALL_RULES } from './games/headless';
import { BotService } from './sim/bots/service';

expose(new BotService(ALL_RULES));
