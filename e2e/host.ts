import { cp, readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { build } from 'vite';

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.json': 'application/json',
};

/** A release whose Share dialog, which is loaded late, and one of whose examples bear its name. */
export async function buildRelease(folder: string, name: string) {
  const [publicDir, outDir] = [join(folder, `${name}-public`), join(folder, name)];
  await cp('public', publicDir, { recursive: true });
  const example = { name: `Example of ${name}`, balls: [{ position: [0, 0], radius: 1 }] };
  await writeFile(join(publicDir, 'examples/gas.json'), JSON.stringify(example));
  const transform = (code: string, id: string) =>
    id.endsWith('ShareDialog.tsx') ? code.replace('Share this scene', `Share in ${name}`) : null;
  await build({ publicDir, logLevel: 'warn', plugins: [{ name, transform }], build: { outDir } });
  return outDir;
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
