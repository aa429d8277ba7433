import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkScene } from '../../src/scene/check.ts';
import { formatScene, formatTerseScene, sizeWarning } from '../../src/scene/format.ts';
import { parseJson } from '../../src/scene/json.ts';
import { parseScene } from '../../src/scene/parse.ts';
import { anyScene, mangled, refusal } from '../support/arbitrary-scene.ts';
import { ROOT } from '../support/files.ts';
import { lowerLimit } from '../support/limits.ts';
import { ROUNDS, seeded } from '../support/rounds.ts';

const DOCUMENTED = /```json\n(.*?)```/s.exec(
  readFileSync(`${ROOT}/docs/scene-file.md`, 'utf8'),
)![1];

test('the example in the manual is a scene, also with a byte-order mark and CRLF', () => {
  const scene = parseScene(DOCUMENTED);
  expect(scene.walls).toHaveLength(4);
  expect(parseScene(`\uFEFF${DOCUMENTED.replaceAll('\n', '\r\n')}`)).toEqual(scene);
});

test('a scene comes back from its text with every bit', () => {
  const property = fc.property(anyScene, (scene) => {
    expect(parseScene(formatScene(scene))).toStrictEqual(scene);
    expect(parseScene(formatTerseScene(scene))).toStrictEqual(scene);
  });
  fc.assert(property, seeded(60));
});

test('a scene too large for the readable layout is saved so that it still opens', () => {
  // A quick run has a 256th of the walls, and of the limit.
  if (ROUNDS === 1) lowerLimit('fileBytes', 2 ** 18);
  const walls = Array(ROUNDS > 1 ? 750_000 : 2930).fill({
    points: [
      [1.5, 2.5],
      [3.5, 4.5],
    ],
  });
  const text = formatScene(checkScene({ walls }));
  expect(text.slice(0, 18)).toBe('{"format":"carom",');
  expect(sizeWarning(text)).toBeNull();
  expect(parseScene(text).walls).toHaveLength(walls.length);
});

test('a text that could not be opened again gets a warning, by its bytes and not its letters', () => {
  const most = 2 ** (ROUNDS > 1 ? 26 : 12);
  if (ROUNDS === 1) lowerLimit('fileBytes', most);
  for (const letter of ['x', 'é', '€', '😀']) {
    const count = Math.floor(most / Buffer.byteLength(letter));
    expect(sizeWarning(letter.repeat(count))).toBeNull();
    expect(sizeWarning(letter.repeat(count + 1))).toContain('cannot open it again');
  }
});

test.each([
  ['{\r\n "balls": [],\r\n}', 'line 3, column 1: JSON allows no comma before "}"'],
  ['{\n  "balls": []\n  "walls": []}', 'line 3, column 3: expected "," or "}"'],
  ['{"balls": [', 'line 1, column 12: the file ends too early'],
  ['{"balls": [], "b\\u0061lls": []}', 'column 15: the field "balls" is given twice'],
  ['{ // mine\n}', 'JSON has no comments'],
  ['{“balls”: []}', 'straight double quotes'],
  ['{"gravity": [.5, 0]}', 'found ".5"; JSON numbers look like'],
  ['{"name": "a\n}', 'line 1, column 10: this text has no closing quote'],
  ['{"balls": [], "__proto__": {}}', '__proto__: unknown field'],
  ['{"balls": [], "planets": []}', 'ballCollisions, walls, balls and '],
  ['{"balls": [{"position": [1e999, 0], "radius": 1}]}', 'balls[0].position[0]'],
  ['{"name": "some-package"}', 'not a Carom scene'],
  [' \n', 'the file is empty'],
])('a fault in %j is named', (text, message) => {
  expect(refusal(() => parseScene(text))).toContain(message);
});

test('deep nesting and a text past 64 MB are refused', () => {
  expect(refusal(() => parseScene('['.repeat(1e6)))).toContain('nested too deeply');
  expect(refusal(() => parseScene('['.repeat(2 ** 26 + 1)))).toContain('64 MB');
});

test('the syntax check agrees with JSON.parse on mangled text', () => {
  const property = fc.property(mangled(DOCUMENTED), (text) => {
    const complaint = refusal(() => parseJson(text));
    if (!complaint) refusal(() => parseScene(text));
    else if (!complaint.includes('given twice')) expect(() => JSON.parse(text)).toThrow();
  });
  fc.assert(property, seeded(1000));
});
