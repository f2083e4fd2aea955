import { ALL_RULES } from '../../src/games/headless';
import { readRecord } from '../../src/sim/replay/record';
import { verify } from '../../src/sim/replay/Timeline';

globalThis.verifyRun = (text) => verify(readRecord(JSON.parse(text), ALL_RULES));
