import { ALL_RULES } from '../../src/games/headless';
import { readRecord } from '../../src/sim/record';
import { verify } from '../../src/sim/Timeline';

globalThis.verifyRun = (text) => verify(readRecord(JSON.parse(text), ALL_RULES));
