import { readdirSync, readFileSync } from 'node:fs';
import { format } from 'node:util';
import { expect, it } from 'vitest';
import * as carom from '../../src/index.ts';

const page = readFileSync(new URL('../../docs/library.md', import.meta.url), 'utf8');
const examples = [...page.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);

it('each example in the library manual prints what its comments say', () => {
  expect(examples).toHaveLength(3);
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

const source = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

it('its excerpts are lines of the game, and it names every member of a world', () => {
  const lines = [...page.matchAll(/```ts\n(.*?)```/gs)].flatMap(([, code]) => code.split('\n'));
  expect(lines.length).toBeGreaterThan(10);
  for (const line of lines) expect(source('games/breakout.ts')).toContain(line);
  const members = Object.getOwnPropertyNames(carom.World.prototype).slice(1);
  expect(members.filter((name) => !page.includes(`\`${name}`))).toEqual([]);
});

it('every export and every member of a world has a doc comment', () => {
  const files = readdirSync(new URL('../../src', import.meta.url), {
    recursive: true,
    encoding: 'utf8',
  });
  const code = files
    .filter((name) => /^(library|scene|geometry|engine).*\.ts$/.test(name))
    .map((name) => source(`src/${name}`))
    .join('\n');
  const names = [...source('src/index.ts').matchAll(/\{([^}]*)\}/g)].flatMap(([, list]) =>
    list.replaceAll('type ', '').match(/\w+/g),
  );
  expect(names).toContain('Vec2');
  expect(names.filter((name) => !new RegExp(`\\*/\\nexport \\w+ ${name}\\b`).test(code))).toEqual(
    [],
  );
  const members = Object.getOwnPropertyNames(carom.World.prototype);
  expect(
    members.filter(
      (name) => !new RegExp(`\\*/\\n  (get )?${name}[(<]`).test(source('src/library/world.ts')),
    ),
  ).toEqual([]);
});
