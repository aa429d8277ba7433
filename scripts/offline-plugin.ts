/* Gives a built site its id, and the service worker that keeps all of its files for offline use. */

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { build, type Plugin, type ResolvedConfig } from 'vite';

const WORKER = 'sw.js';

function digest(content: Buffer | string, encoding: 'base64' | 'hex'): string {
  return createHash('sha256').update(content).digest(encoding);
}

/** Hosts keep dot files, `_headers`, `CNAME` and the like for themselves, and do not serve them. */
function isServed(path: string): boolean {
  return path !== WORKER && /\.\w+$/.test(path) && !/(^|\/)\.|\.map$/.test(path);
}

function digestsOf(site: string): Record<string, string> {
  const paths = readdirSync(site, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => isServed(path) && statSync(join(site, path)).isFile())
    .sort();
  return Object.fromEntries(
    paths.map((path) => [path, `sha256-${digest(readFileSync(join(site, path)), 'base64')}`]),
  );
}

export async function addWorker(root: string, site: string): Promise<void> {
  const files = digestsOf(site);
  const id = digest(JSON.stringify(files), 'hex').slice(0, 16);
  for (const page of Object.keys(files).filter((path) => path.endsWith('.html'))) {
    const html = readFileSync(join(site, page), 'utf8');
    const tag = `<meta name="carom-build" content="${id}" />`;
    writeFileSync(join(site, page), html.replace('</head>', `  ${tag}\n  </head>`));
  }
  await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define: { THIS_BUILD: JSON.stringify({ id, files: digestsOf(site) }) },
    build: {
      outDir: site,
      emptyOutDir: false,
      target: 'es2022',
      // Firefox long had no module service workers.
      rolldownOptions: {
        input: join(root, 'src/worker/offline/main.ts'),
        output: { format: 'iife', entryFileNames: WORKER },
      },
    },
  });
}

export function offline(): Plugin {
  let config: ResolvedConfig;
  return {
    name: 'carom-offline',
    apply: 'build',
    configResolved(resolved): void {
      config = resolved;
    },
    writeBundle: () => addWorker(config.root, resolve(config.root, config.build.outDir)),
  };
}
