import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from '@playwright/test';
import { expectInstalledToWork } from '../installed';

// Here and not in CI, since npm installs every build tool and builds the latest commit afresh.
test('installed from its git URL, the command works', async ({ request }) => {
  const folder = mkdtempSync(path.join(tmpdir(), 'pathguard-'));
  try {
    await expectInstalledToWork(`git+${pathToFileURL('.')}`, folder, request);
  } finally {
    rmSync(folder, { recursive: true });
  }
});
