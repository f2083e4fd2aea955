import { existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { run } from './installed';

export const FIRST_RELEASE = '226e8bb';

/** The folder that holds a release's site, built from the git history with today's packages, once. */
export function buildRelease(commit) {
  const folder = path.join(tmpdir(), `pathguard-release-${commit}`);
  const site = path.join(folder, 'dist/web');
  if (existsSync(path.join(site, 'service-worker.js'))) return site;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  run('.', 'git', 'archive', '--output', `${folder}.tar`, commit);
  run(folder, 'tar', '-xf', `${folder}.tar`);
  symlinkSync(path.resolve('node_modules'), path.join(folder, 'node_modules'));
  run(folder, 'npx', 'webpack', '--mode', 'production', '--config-name', 'web');
  return site;
}

/** The file of a release's `pathguard` command. */
export function buildReleasedCommand(commit) {
  const folder = path.join(buildRelease(commit), '../..');
  const command = path.join(folder, 'dist/cli.js');
  if (!existsSync(command)) run(folder, 'npx', 'webpack', '--mode', 'production', '--config-name', 'cli');
  return command;
}
