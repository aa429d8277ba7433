/* Importing this ends the process with a plain message on a Node that Vite does not run on. */

import { readFileSync } from 'node:fs';

const { engines } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
const [major, minor] = process.versions.node.split('.').map(Number);

// Read by hand, since this runs before any package is installed.
const ranges = [...engines.node.matchAll(/(\^|>=)(\d+)\.(\d+)/g)].map(
  ([, sign, first, second]) => ({
    isOpen: sign === '>=',
    major: Number(first),
    minor: Number(second),
  }),
);

const fits = (range) =>
  major === range.major ? minor >= range.minor : range.isOpen && major > range.major;
const inWords = (range) =>
  `${range.major}.${range.minor} or ${range.isOpen ? 'later' : `a later ${range.major}`}`;

if (!ranges.some(fits)) {
  console.error(
    `Carom needs Node ${ranges.map(inWords).join(', or ')}. This is Node ${process.versions.node}.`,
  );
  process.exit(1);
}
