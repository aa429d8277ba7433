/*
 * `JSON.parse` is several times faster than any parser in JavaScript, but it names no line and
 * column in most engines, and keeps the last of two equal keys in silence. So a text that it
 * refuses, or that may repeat a key, is read again by a parser that can tell where.
 */

import { type JSONVisitor, printParseErrorCode, visit } from 'jsonc-parser';
import { lineAndColumn, quote, SceneError } from './error.ts';

/** A scene is seven levels deep. */
const DEEPEST = 32;

const VALUE = 'a value';
const NAME = 'a field name in double quotes';

const IN_TEXT: Readonly<Record<string, string>> = {
  UnexpectedEndOfString: 'this text has no closing quote on its line',
  InvalidUnicode: 'inside this text, a backslash is written \\\\',
  InvalidEscapeCharacter: 'inside this text, a backslash is written \\\\',
  InvalidCharacter: 'inside this text, a tab or other control character is written like \\t',
};

const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/^[/#]/, 'JSON has no comments'],
  [/^['“”‘’„]/, 'JSON needs straight double quotes'],
  [/^[−–]/, 'JSON needs a plain minus sign'],
  [/^(-?\.\d|\+\d|-?0\d|-?\d+\.$)/, 'JSON numbers look like 0.5, -2 or 1e-3'],
];

function unexpected(text: string, offset: number, wanted: string): string {
  const [found] =
    /^(?:[\w.+-]+[^ \t\r\n,:[\]{}"/]*|.)/su.exec(text.slice(offset, offset + 41)) ?? [];
  if (found === undefined) return `the file ends too early; expected ${wanted}`;
  if (/^[\]}]/.test(found) && text.slice(0, offset).trimEnd().endsWith(',')) {
    return `JSON allows no comma before "${found}"`;
  }
  const advice = ADVICE.find(([pattern]) => pattern.test(found))?.[1];
  const shown = /\s/.test(found) ? 'a special kind of space' : quote(found);
  return `expected ${wanted}, found ${shown}${advice ? `; ${advice}` : ''}`;
}

/** Throws, naming the line and column, unless `text` is shallow JSON without a repeated key. */
function findFault(text: string): void {
  /** For each open object its keys, and for each open list null. */
  const open: (Set<string> | null)[] = [];
  const fail = (problem: string, offset: number): never => {
    throw new SceneError(problem, lineAndColumn(text, offset));
  };
  let wanted = VALUE;
  const begin = (keys: Set<string> | null, offset: number): void => {
    if (open.push(keys) > DEEPEST) fail('nested too deeply to be a scene', offset);
    wanted = keys ? NAME : VALUE;
  };
  const afterValue = (): void => {
    wanted = open.length > 0 ? `"," or "${open.at(-1) ? '}' : ']'}"` : 'the end of the file';
  };
  const end = (offset: number): void => {
    if (offset === text.length) return;
    open.pop();
    afterValue();
  };
  const visitor: JSONVisitor = {
    onObjectBegin: (offset) => begin(new Set(), offset),
    onArrayBegin: (offset) => begin(null, offset),
    onObjectEnd: end,
    onArrayEnd: end,
    onLiteralValue: afterValue,
    onObjectProperty: (key, offset) => {
      if (open.at(-1)?.has(key)) fail(`the field ${quote(key)} is given twice`, offset);
      open.at(-1)?.add(key);
      wanted = '":"';
    },
    onSeparator: (mark) => {
      wanted = mark === ',' && open.at(-1) ? NAME : VALUE;
    },
    onError: (error, offset) => {
      const problem = IN_TEXT[printParseErrorCode(error)];
      if (problem) fail(problem, offset);
      // The library takes "012" for two numbers, and finds fault with the second.
      const before = text.slice(Math.max(0, offset - 40), offset + 1);
      const start = offset - (/[\w.+-]+(?=[\w.+-]$)/.exec(before)?.[0].length ?? 0);
      fail(unexpected(text, start, start < offset ? VALUE : wanted), start);
    },
  };
  visit(text, visitor, { disallowComments: true });
}

/** No fewer than the keys that are written, since text in quotes may look like the end of one. */
function keysWritten(text: string): number {
  const keyEnd = /"\s*:/g;
  let count = 0;
  while (keyEnd.test(text)) count++;
  return count;
}

function keysKept(value: unknown, depth = 0): number {
  if (typeof value !== 'object' || value === null) return 0;
  if (depth >= DEEPEST) return Number.NaN;
  let count = 0;
  if (Array.isArray(value)) for (const item of value) count += keysKept(item, depth + 1);
  else for (const key in value) count += 1 + keysKept(value[key as never], depth + 1);
  return count;
}

/** Like `JSON.parse`, but a repeated key is a fault, and a fault is a `SceneError` with a place. */
export function parseJson(text: string): unknown {
  // `JSON.parse` would take gigabytes for a file of brackets.
  if (text.includes('['.repeat(DEEPEST))) findFault(text);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    findFault(text);
    throw error;
  }
  if (keysKept(value) !== keysWritten(text)) findFault(text);
  return value;
}
