import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as carom from '../../src/index.ts';

test("the manual's fix for tunnelling prints what the manual says", () => {
  const manual = readFileSync(new URL('../../docs/explaining.md', import.meta.url), 'utf8');
  const [, code, printed] = /```js\n(.*?)```.*?```text\n(.*?)\n```/s.exec(manual)!;
  const lines: string[] = [];
  const body = code.replace(/import (\{.*\}) from 'carom';/, 'const $1 = carom;');
  new Function('carom', 'console', body)(carom, { log: (line: string) => lines.push(line) });
  expect(lines.join('\n')).toBe(printed);
  // 2 m of flight, turned round where the centre is a radius short of the wall.
  expect(lines[1]).toContain((2 * (1.25 - 0.05) - 2).toFixed(2));
});
