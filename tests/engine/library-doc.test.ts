import { readFileSync } from 'node:fs';
import { format } from 'node:util';
import { expect, it } from 'vitest';
import * as carom from '../../src/index.ts';

const page = readFileSync(new URL('../../docs/library.md', import.meta.url), 'utf8');
const examples = [...page.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);

it('each example in the library manual prints what its comments say', () => {
  expect(examples).toHaveLength(2);
  for (const code of examples) {
    const printed = [];
    const body = code.replace(/import (\{.*\}) from 'carom';/, 'const $1 = carom;');
    new Function('carom', 'console', body)(carom, {
      log: (...values) => printed.push(format(...values)),
    });
    expect(printed).toEqual([...code.matchAll(/\/\/ (.*)/g)].map(([, comment]) => comment));
  }
});

it('the manual names everything that the library exports', () => {
  for (const name of Object.keys(carom)) expect(page).toContain(name);
});
