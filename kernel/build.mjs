// `npm run build:kernel`: compiles the .as files into the module of bytes that the engine loads.
import { execSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { kernelSource, sourceHash } from './source.mjs';

const cwd = fileURLToPath(new URL('.', import.meta.url));
if (!existsSync(`${cwd}node_modules/assemblyscript`)) execSync('npm ci', { cwd, stdio: 'inherit' });
const { compileString } = await import('assemblyscript/asc');

const { error, stderr, binary } = await compileString(kernelSource(), {
  optimizeLevel: 3,
  enable: ['simd'],
  runtime: 'stub',
  importMemory: true,
  noExportMemory: true,
  noAssert: true,
});
if (error) throw new Error(stderr.toString());

const lines = Buffer.from(binary)
  .toString('hex')
  .match(/.{1,96}/g);
writeFileSync(
  `${cwd}../src/engine/base/kernel-bytes.ts`,
  `// Written by \`npm run build:kernel\` from kernel/*.as, whose hash was ${sourceHash()}.
export const KERNEL_HEX =\n  '${lines.join("' +\n  '")}';\n`,
);
