import { once } from 'node:events';
import { cp, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';
import { build } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

export const hostApp = () => host((folder) => cp('dist', folder, { recursive: true }));

export const hostEmptyPage = () =>
  host((outDir) =>
    build({
      configFile: false,
      root: 'test/bench/empty',
      logLevel: 'error',
      resolve: { alias: { dexie: 'dexie/dist/modern/dexie.mjs' } },
      build: { outDir },
      plugins: [
        VitePWA({
          manifest: false,
          injectRegister: 'inline',
          workbox: { clientsClaim: true, inlineWorkboxRuntime: true },
        }),
      ],
    }),
  );

/** Serves a site gzipped, as a static host does. */
async function host(fill) {
  const folder = await mkdtemp(join(tmpdir(), 'firefight-bench-'));
  await fill(folder);
  for (const name of await readdir(folder, { recursive: true })) {
    const file = join(folder, name);
    if (/\.(js|css|html)$/.test(name))
      await writeFile(`${file}.gz`, gzipSync(await readFile(file)));
  }
  const server = createServer(sirv(folder, { gzip: true }));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    async stop() {
      server.closeAllConnections();
      server.close();
      await rm(folder, { recursive: true });
    },
  };
}
