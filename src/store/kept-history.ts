/* The steps of Undo and Redo, which a tab leaves for its own next load. */

import { dequal } from 'dequal/lite';
import { type Doc, sceneFromDoc } from '../scene/doc.ts';
import { isBulky } from '../worker/reading/protocol.ts';
import type { History } from './history.ts';
import type { TextStore } from './preferences.ts';

const KEY = 'carom.history';
const VERSION = 1;
/** Browsers give a tab at least 2.5 million, and an unsaved scene has the first call on them. */
const MOST_CHARACTERS = 1_000_000;

/** A value, or a list of earlier parts. Steps share most of their parts, and each is written once. */
type Part = { readonly value: unknown } | { readonly list: readonly number[] };
/** The number of each field's part. */
type Step = Readonly<Record<string, number>>;

function textOf({ past, committed, future }: History): string {
  const parts: string[] = [];
  const numbers = new Map<unknown, number>();
  let size = 0;
  function numberOf(value: unknown): number {
    if (!numbers.has(value)) {
      const text = JSON.stringify(Array.isArray(value) ? { list: value.map(numberOf) } : { value });
      size += text.length;
      numbers.set(value, parts.push(text) - 1);
    }
    return numbers.get(value) as number;
  }
  function stepsThatFit(docs: readonly Doc[]): Step[] {
    const steps: Step[] = [];
    for (const doc of docs) {
      if (size > MOST_CHARACTERS || isBulky(doc)) break;
      const fields = Object.entries(doc).filter(([, value]) => value !== undefined);
      steps.push(Object.fromEntries(fields.map(([key, value]) => [key, numberOf(value)])));
      size += JSON.stringify(steps.at(-1)).length;
    }
    return steps;
  }
  const back = JSON.stringify(stepsThatFit([committed, ...past.toReversed()]));
  const ahead = JSON.stringify(stepsThatFit(future));
  return `{"version":${VERSION},"back":${back},"ahead":${ahead},"parts":[${parts}]}`;
}

function historyIn(text: string): History | null {
  const kept: { version: number; back: Step[]; ahead: Step[]; parts: Part[] } = JSON.parse(text);
  if (kept.version !== VERSION) return null;
  const values: unknown[] = [];
  for (const part of kept.parts) {
    values.push('list' in part ? part.list.map((number) => values[number]) : part.value);
  }
  const docOf = (step: Step): Doc =>
    Object.fromEntries(
      Object.entries(step).map(([key, number]) => [key, values[number]]),
    ) as unknown as Doc;
  const [committed, ...past] = kept.back.map(docOf);
  return { past: past.reverse(), committed, future: kept.ahead.map(docOf) };
}

/** Null gives the room back. */
export function keepHistory(session: TextStore, history: History | null): void {
  try {
    const hasSteps = history && history.past.length + history.future.length > 0;
    session().setItem(KEY, hasSteps ? textOf(history) : '');
  } catch {
    // The drawing itself is kept elsewhere.
  }
}

/**
 * The kept steps, if they lead to the drawing that has been opened. They do not if another tab has
 * changed it since, or a new release reads it with other fields.
 */
export function keptHistory(session: TextStore, opened: Doc): History | null {
  try {
    const history = historyIn(session().getItem(KEY) ?? '');
    // Through JSON, which leaves out the fields that are undefined.
    const plain = (doc: Doc): unknown => JSON.parse(JSON.stringify(sceneFromDoc(doc)));
    return history && dequal(plain(history.committed), plain(opened)) ? history : null;
  } catch {
    return null;
  }
}
