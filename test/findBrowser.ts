import { existsSync } from 'node:fs';
import path from 'node:path';

/** The executable that an environment variable names, or else the first of these on PATH. */
export function findBrowser(variable, names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const found =
    process.env[variable] ??
    names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
  if (!found) throw new Error(`No ${names[0]} on PATH. Install it, or set ${variable} to its executable.`);
  return found;
}
