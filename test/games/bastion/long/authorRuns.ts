import { readFileSync } from 'node:fs';
import { longRules } from '../../../../src/games/bastion/longRules';
import { readShared } from '../../../../src/sim/replay/sharing';
import { replayOn } from '../../replayOn';

// Each level has an author's run, which a bot made: see recordAuthorRuns.ts. One is stored as a link's code.

export const AUTHOR_RUNS_FILE = 'test/fixtures/bastion-author-runs.json';

export const readAuthorRuns = () => JSON.parse(readFileSync(AUTHOR_RUNS_FILE, 'utf8'));

export const replay = async (level, code) =>
  replayOn(longRules, level, await readShared(code, 'An author’s run'));
