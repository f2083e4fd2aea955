import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import sirv from 'sirv';

/** Serves the built site on loopback only, and resolves to its address. Port 0 takes any free one. */
export async function serve(port: number): Promise<string> {
  const site = path.join(__dirname, 'web');
  if (!existsSync(site)) throw new Error('The site is not built. Run npm run build first.');
  const server = createServer(sirv(site, { etag: true })).listen(port, '127.0.0.1');
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE'
      ? new Error(`Port ${port} is taken. Choose another with --port.`)
      : error;
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
