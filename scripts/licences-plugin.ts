/* Vite's own `build.license` passes over workers, which hold the file readers and the video muxer. */

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

const PREFACE = `Carom is built with the packages below. Each is used unchanged, and its source is the npm
package of that name and version.`;
const RULE = `\n\n${'='.repeat(80)}\n\n`;

function packagesIn(bundle: Rolldown.OutputBundle): string[] {
  return Object.values(bundle)
    .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))
    .flatMap(
      (id) => /^[^\0]*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id.replaceAll('\\', '/')) ?? [],
    );
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license, author } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  const credit = author ? `, by ${author.name ?? author}` : '';
  return [`${name} ${version} (${license})${credit}`, ...texts.map(read)].join('\n\n');
}

/** Writes licences.txt. Give `inWorker` to every worker's build, and `inSite` to the site's. */
export function licences(): { inWorker: () => Plugin[]; inSite: Plugin } {
  const ofWorkers: string[] = [];
  const gather: Plugin = {
    name: 'carom-worker-licences',
    generateBundle: (_, bundle) => void ofWorkers.push(...packagesIn(bundle)),
  };
  const inSite: Plugin = {
    name: 'carom-licences',
    generateBundle(_, bundle): void {
      const notices = [...new Set([...ofWorkers, ...packagesIn(bundle)])].sort().map(noticeOf);
      const own = noticeOf(this.environment.config.root);
      const source = `${[`${own}\n\n${PREFACE}`, ...notices].join(RULE)}\n`;
      this.emitFile({ type: 'asset', fileName: 'licences.txt', source });
    },
  };
  return { inWorker: () => [gather], inSite };
}
