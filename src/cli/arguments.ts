import { parseArgs } from 'node:util';
import { quote } from '../scene/error.ts';
import { didYouMean } from '../scene/suggest.ts';
import { usageFailure } from './failure.ts';

/** A command's one file and its options, all of which take a value. */
export class Arguments<Name extends string> {
  readonly file: string;
  private readonly values = new Map<string, string>();

  constructor(args: string[], names: readonly Name[]) {
    const options = Object.fromEntries(names.map((name) => [name, { type: 'string' } as const]));
    // Not strict, as its own complaints run to several lines.
    const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
    for (const token of tokens) {
      if (token.kind !== 'option') continue;
      const { name, rawName, value } = token;
      if (!Object.hasOwn(options, name)) {
        const typed = args[token.index].split('=')[0];
        const flags = names.map((known) => `--${known}`);
        throw usageFailure(`unknown option ${quote(typed)}${didYouMean(typed, flags)}`);
      }
      if (!value || value.startsWith('--')) throw usageFailure(`${rawName} needs a value`);
      if (this.values.has(name)) throw usageFailure(`${rawName} is given twice`);
      this.values.set(name, value);
    }
    if (positionals.length === 0) throw usageFailure('name a file, or - for standard input');
    if (positionals.length > 1) {
      throw usageFailure(`expected one file, but also got ${quote(positionals[1])}`);
    }
    this.file = positionals[0];
  }

  text(name: Name): string | undefined {
    return this.values.get(name);
  }

  number(name: Name, wanted: string, isValid: (value: number) => boolean): number | undefined {
    const text = this.values.get(name);
    if (text === undefined) return undefined;
    const value = /^[\d.e+-]+$/i.test(text) ? Number(text) : NaN;
    if (Number.isFinite(value) && isValid(value)) return value;
    throw usageFailure(`--${name} must be ${wanted}, not ${quote(text)}`);
  }

  choice<Choice extends string>(name: Name, choices: readonly Choice[]): Choice | undefined {
    const text = this.values.get(name);
    const choice = choices.find((candidate) => candidate === text);
    if (text === undefined || choice) return choice;
    throw usageFailure(`--${name} must be one of ${choices.join(', ')}, not ${quote(text)}`);
  }
}
