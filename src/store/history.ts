import { dequal } from 'dequal/lite';
import { listOf } from '../editor/objects.ts';
import type { Doc, Id } from '../scene/doc.ts';

/** Steps share whatever they did not change, so only edits to every ball of a huge scene weigh. */
const MOST_STEPS = 500;
const MOST_OBJECTS = 4_000_000;

export interface History {
  readonly past: readonly Doc[];
  /** The document without the gesture under way. */
  readonly committed: Doc;
  readonly future: readonly Doc[];
  readonly mergeKey?: string;
}

export function startHistory(doc: Doc): History {
  return { past: [], committed: doc, future: [] };
}

/** Past the ids of every step, since Undo and Redo bring erased objects back. */
export function firstFreeId({ past, committed, future }: History): Id {
  let last = -1;
  for (const doc of [...past, committed, ...future]) {
    for (const { id } of listOf(doc)) last = Math.max(last, id);
  }
  return last + 1;
}

export function record(history: History, doc: Doc, mergeKey?: string): History {
  if (doc === history.committed) return history;
  const merges = mergeKey !== undefined && mergeKey === history.mergeKey;
  // What was typed and rubbed out again is no step.
  if (merges && dequal(doc, history.past.at(-1))) {
    return { past: history.past.slice(0, -1), committed: doc, future: [] };
  }
  const steps = Math.min(MOST_STEPS, MOST_OBJECTS / (doc.balls.length + doc.walls.length));
  const past = merges
    ? history.past
    : [...history.past, history.committed].slice(-Math.ceil(steps));
  return { past, committed: doc, future: [], mergeKey };
}

export function undo(history: History): History {
  const { past, committed, future } = history;
  const previous = past.at(-1);
  if (!previous) return history;
  return { past: past.slice(0, -1), committed: previous, future: [committed, ...future] };
}

export function redo(history: History): History {
  const { past, committed, future } = history;
  if (future.length === 0) return history;
  return { past: [...past, committed], committed: future[0], future: future.slice(1) };
}
