import type { Doc } from '../scene/doc.ts';

/** What is edited without the run hearing of it. */
const UNRUN: readonly string[] = ['name', 'notes', 'view', 'look', 'sound', 'video'];

/** A document of the run's, with those parts as they are in the drawing. */
export function withUnrunParts(run: Doc, drawing: Doc): Doc {
  return Object.fromEntries([
    ...Object.entries(run).filter(([key]) => !UNRUN.includes(key)),
    ...Object.entries(drawing).filter(([key]) => UNRUN.includes(key)),
  ]) as unknown as Doc;
}
