import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/** Serves a folder on a free port. Its files may change meanwhile. A file's `.gz` copy is sent if it has one. */
export async function serve(folder) {
  const server = createServer(sirv(folder, { dev: true, gzip: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
