import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';

export const run = (cwd, ...args) =>
  execFileSync(args[0], args.slice(1), { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });

/** Installs the package into an empty folder, and tries each of its commands there. */
export async function expectInstalledToWork(source, folder, request) {
  writeFileSync(path.join(folder, 'package.json'), '{}');
  run(folder, 'npm', 'install', '--no-audit', '--allow-git=root', source);
  expect(
    ['@babylonjs', 'webpack', 'typescript'].filter((name) =>
      existsSync(path.join(folder, 'node_modules', name)),
    ),
  ).toEqual([]);

  const pathguard = (...args) => run(folder, 'npx', '--no', 'pathguard', ...args);
  expect(JSON.parse(pathguard('balance', 'lumen', '--runs', '2', '--json')).runs).toBe(2);
  pathguard('record', 'bastion', '--skill', 'casual', '--seed', '1', '--out', 'run.json');
  expect(pathguard('verify', 'run.json')).toContain('plays as it claims');
  expect(pathguard('verify', readFileSync('test/fixtures/released/link-1.txt', 'utf8'))).toContain(
    'plays as it claims',
  );
  const server = spawn(path.join(folder, 'node_modules/.bin/pathguard'), ['--port', '0']);
  try {
    const [url] = /http\S+/.exec(String(await once(server.stdout, 'data')));
    expect(await (await request.get(url)).text()).toContain('<title>Pathguard</title>');
  } finally {
    server.kill();
  }
}
