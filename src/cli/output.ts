import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { type Cell, formatCsvRow } from '../formats/csv-write.ts';
import { formatScene, sizeWarning } from '../scene/format.ts';
import type { Scene } from '../scene/types.ts';
import { Failure, trying } from './failure.ts';
import { say } from './report.ts';
import { STDERR, STDOUT, writeAll } from './streams.ts';

const FLUSH_AT = 1 << 16;

/** Opening these by name would empty a file that the shell has pointed them at. */
const STANDARD_STREAMS = new Map([
  ['-', STDOUT],
  ['/dev/stdout', STDOUT],
  ['/dev/stderr', STDERR],
]);

/** The same for two names of one file. */
export function identity(path: string): string {
  if (STANDARD_STREAMS.has(path)) return `stream ${STANDARD_STREAMS.get(path)}`;
  try {
    return fs.realpathSync(path);
  } catch {
    return resolve(path);
  }
}

/** A place to write to. Making one proves that it can be written, and leaves it as it is. */
export class Output {
  private readonly path: string;
  private readonly existing: fs.Stats | undefined;
  private descriptor: number | undefined;

  constructor(path: string) {
    this.path = path;
    this.descriptor = STANDARD_STREAMS.get(path);
    if (this.descriptor !== undefined) return;
    this.existing = this.trying(() => fs.statSync(path, { throwIfNoEntry: false }));
    if (this.existing?.isDirectory() || /[\\/]$/.test(path)) {
      throw new Failure(`cannot write ${path}: it is a folder`);
    }
    if (this.existing) this.trying(() => fs.accessSync(path, fs.constants.W_OK));
    if (this.isOrdinaryFile) this.withDraft('', () => {});
  }

  /** The first call empties the file. False once nobody reads it. */
  append(text: string): boolean {
    return this.trying(() => {
      this.descriptor ??= fs.openSync(this.path, 'w');
      return writeAll(this.descriptor, text);
    });
  }

  /** An ordinary file changes all at once or not at all. */
  replace(text: string): void {
    if (this.isOrdinaryFile)
      this.withDraft(text, (draft) => fs.renameSync(draft, identity(this.path)));
    else this.append(text);
  }

  private get isOrdinaryFile(): boolean {
    return !STANDARD_STREAMS.has(this.path) && (this.existing?.isFile() ?? true);
  }

  private withDraft(text: string, use: (draft: string) => void): void {
    const draft = join(dirname(identity(this.path)), `.carom-${process.pid}.tmp`);
    this.trying(() => {
      try {
        fs.writeFileSync(draft, text);
        if (this.existing) fs.chmodSync(draft, this.existing.mode);
        use(draft);
      } finally {
        fs.rmSync(draft, { force: true });
      }
    });
  }

  private trying<T>(action: () => T): T {
    return trying(`write ${this.path === '-' ? 'standard output' : this.path}`, action);
  }
}

/** Writes whole rows as they come, so that an interrupted run leaves a table that can be read. */
export class CsvStream {
  private readonly output: Output;
  private pending = '';
  private isRead = true;

  constructor(output: Output, header: readonly string[]) {
    this.output = output;
    this.add(header);
    this.flush();
  }

  add(cells: readonly Cell[]): void {
    if (this.isRead) this.pending += formatCsvRow(cells);
    if (this.pending.length > FLUSH_AT) this.flush();
  }

  flush(): void {
    if (this.pending !== '') this.isRead = this.output.append(this.pending);
    this.pending = '';
  }
}

export function writeScene(output: Output, scene: Scene): void {
  const text = formatScene(scene);
  output.replace(text);
  const warning = sizeWarning(text);
  if (warning) say(warning);
}
