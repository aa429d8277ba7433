/*
 * What `JSON.parse` leaves unsaid: it names no line and column in most engines, and keeps the last
 * of two equal keys in silence. This reads the text first, and builds nothing.
 */

import { lineAndColumn, quote, SceneError } from './error.ts';

/** A scene is six levels deep. */
const DEEPEST = 32;

const LITERAL = /(?:-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null)(?![\w.+-])/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;
const WORD = /[\w.+-]{1,41}|./suy;

const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/^[/#]/, 'JSON has no comments'],
  [/^['“”‘’„]/, 'JSON needs straight double quotes'],
  [/^[−–]/, 'JSON needs a plain minus sign'],
  [/^(-?\.\d|\+\d|-?0\d|-?\d+\.$)/, 'JSON numbers look like 0.5, -2 or 1e-3'],
];

class JsonChecker {
  private readonly text: string;
  private at = 0;

  constructor(text: string) {
    this.text = text;
  }

  document(): void {
    this.value(0);
    if (this.peek() !== undefined) throw this.expected('the end of the file');
  }

  private value(depth: number): void {
    if (depth > DEEPEST) throw this.error('nested too deeply to be a scene');
    const first = this.peek();
    if (first === '{') this.items('}', depth, new Set());
    else if (first === '[') this.items(']', depth, null);
    else if (first === '"') this.string();
    else if (!this.skip(LITERAL)) throw this.expected('a value');
  }

  private items(closer: string, depth: number, keys: Set<string> | null): void {
    this.at++;
    if (this.take(closer)) return;
    do {
      if (this.peek() === closer) throw this.error(`JSON allows no comma before "${closer}"`);
      if (keys) this.key(keys);
      this.value(depth + 1);
    } while (this.take(','));
    if (!this.take(closer)) throw this.expected(`"," or "${closer}"`);
  }

  private key(seen: Set<string>): void {
    if (this.peek() !== '"') throw this.expected('a field name in double quotes');
    const start = this.at;
    this.string();
    const written = this.text.slice(start + 1, this.at - 1);
    const key: string = written.includes('\\') ? JSON.parse(`"${written}"`) : written;
    if (seen.has(key)) throw this.error(`the field ${quote(key)} is given twice`, start);
    seen.add(key);
    if (!this.take(':')) throw this.expected('":"');
  }

  private string(): void {
    const start = this.at++;
    for (let char = this.text[this.at]; char !== '"'; char = this.text[this.at]) {
      if (char === undefined || char === '\n' || char === '\r') {
        throw this.error('this text has no closing quote on its line', start);
      }
      if (char < ' ') throw this.error(`inside text, this character is written ${quote(char)}`);
      if (char !== '\\') this.at++;
      else if (!this.skip(ESCAPE)) throw this.error('inside text, a backslash is written \\\\');
    }
    this.at++;
  }

  /** Moves past white space, and returns the character there. */
  private peek(): string | undefined {
    let char = this.text[this.at];
    while (char === ' ' || char === '\n' || char === '\r' || char === '\t') {
      char = this.text[++this.at];
    }
    return char;
  }

  private take(char: string): boolean {
    if (this.peek() !== char) return false;
    this.at++;
    return true;
  }

  private skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    if (!pattern.test(this.text)) return false;
    this.at = pattern.lastIndex;
    return true;
  }

  private expected(wanted: string): SceneError {
    WORD.lastIndex = this.at;
    const found = WORD.exec(this.text)?.[0];
    if (found === undefined) return this.error(`the file ends too early; expected ${wanted}`);
    const advice = ADVICE.find(([pattern]) => pattern.test(found))?.[1];
    const shown = /\s/.test(found) ? 'a special kind of space' : quote(found);
    return this.error(`expected ${wanted}, found ${shown}${advice ? `; ${advice}` : ''}`);
  }

  private error(problem: string, offset = this.at): SceneError {
    return new SceneError(problem, lineAndColumn(this.text, offset));
  }
}

/** Throws, naming the line and column, unless `text` is shallow JSON without a repeated key. */
export function checkJsonSyntax(text: string): void {
  new JsonChecker(text).document();
}
