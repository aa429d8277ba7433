import { readFileSync } from 'node:fs';
import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, dirname, extname, join, relative } from 'node:path';
import { addWorker } from '../scripts/offline-plugin.ts';

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.json': 'application/json',
};

/**
 * A release whose Share dialog, which is loaded late, and one of whose examples bear its name. It is
 * made from the built site, in which a script that changes is renamed as a new build would. The
 * other examples are most of what there is to store, so only a whole release has them.
 */
export async function deriveRelease(site: string, folder: string, name: string, isWhole = false) {
  const filter = (path: string) =>
    isWhole || !/^examples.(?!index\.json)/.test(relative(site, path));
  await cp(site, folder, { recursive: true, filter });
  const example = { name: `Example of ${name}`, balls: [{ position: [0, 0], radius: 1 }] };
  await writeFile(join(folder, 'examples/gas.json'), JSON.stringify(example));
  const paths = await readdir(folder, { recursive: true });
  const code = paths.filter((path) => /\.(html|js)$/.test(path) && path !== 'sw.js');
  const texts = new Map(code.map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
  const changes = new Map([['Share this scene', `Share in ${name}`]]);
  for (const [from, to] of changes) {
    for (const [path, text] of texts) {
      if (!text.includes(from)) continue;
      texts.set(path, text.replaceAll(from, to));
      const file = basename(path);
      if (file.endsWith('.js')) changes.set(file, file.replace(/js$/, `${name}.js`));
    }
  }
  for (const [path, text] of texts) {
    await rm(join(folder, path));
    const file = join(folder, dirname(path), changes.get(basename(path)) ?? basename(path));
    await writeFile(file, text.replace(/<meta name="carom-build" content="\w+" \/>/, ''));
  }
  await addWorker(process.cwd(), folder);
  return folder;
}

/** A static host like GitHub Pages: a release replaces all files, and each may be cached a while. */
export class Host {
  /** The built site in each folder. */
  readonly sites = new Map<string, string>();
  readonly asked: string[] = [];
  down = false;
  /** May change a file on its way out. */
  rewrite = (_path: string, body: Buffer): Buffer | string | Promise<Buffer> => body;

  private readonly server = createServer(async (request, response) => {
    if (this.down) return request.socket.destroy();
    const { pathname } = new URL(request.url ?? '', 'http://localhost');
    this.asked.push(pathname);
    try {
      const [folder, site] = [...this.sites].findLast(([at]) => pathname.startsWith(at)) ?? [];
      const path = pathname.slice(folder?.length) || 'index.html';
      const body = await this.rewrite(path, await readFile(join(site as string, path)));
      const type = TYPES[extname(path)] ?? 'application/octet-stream';
      response.writeHead(200, { 'content-type': type, 'cache-control': 'max-age=600' }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });

  async start() {
    await new Promise<void>((listening) => this.server.listen(0, 'localhost', listening));
    return this;
  }

  url(path: string) {
    return `http://localhost:${(this.server.address() as AddressInfo).port}${path}`;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }
}
