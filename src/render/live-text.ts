/* The words that follow a run: the values in live notes, and the news of its end. */

import type { Game, Winner } from '../engine/readout.ts';
import { countersOf } from '../scene/counters.ts';
import type { Doc } from '../scene/doc.ts';
import { oneLine } from '../scene/label.ts';

const PLACEHOLDER = /\{([^{}]+)\}/g;

/** As much of a frame as words are made from. */
export interface Standing {
  readonly time: number;
  readonly balls: { readonly count: number };
  readonly game: Game | null;
}

export type LiveValues = ReadonlyMap<string, string>;

/** A ball is named from the drawing, as the run hears of no label. */
function nameOf({ name, ball }: Winner, { balls }: Doc): string {
  return oneLine(balls.find(({ id }) => id === ball)?.label ?? '') || name;
}

/** Without the last digits that adding tenths leaves. */
function figure(value: number): string {
  return `${Number(value.toPrecision(15))}`.replace(/^-/, '−');
}

/** What each name in braces stands for. Without a frame, as the scene starts. */
export function liveValues(doc: Doc, frame?: Standing | null): LiveValues {
  const { counters, result } = frame?.game ?? {};
  // Like the score, the clock stands once the run is decided.
  const time = result?.time ?? frame?.time ?? 0;
  const values = new Map([
    ['time', time.toFixed(1)],
    ['balls', `${frame?.balls.count ?? doc.balls.length}`],
    ['winner', result?.winner ? nameOf(result.winner, doc) : ''],
  ]);
  const end = doc.ending?.seconds;
  if (end !== undefined) values.set('countdown', Math.max(0, end - time).toFixed(1));
  for (const [name, value] of frame ? (counters ?? []) : countersOf(doc, doc.walls))
    values.set(name, figure(value));
  return values;
}

/** A name that stands for nothing stays as it was typed. */
export function filledIn(text: string, values: LiveValues): string {
  return text.replace(PLACEHOLDER, (typed, name) => values.get(name) ?? typed);
}

/** The notes as they read just now. */
export function notesAsRead(doc: Doc, frame?: Standing | null): Doc['notes'] {
  if (!doc.notes.some(({ live }) => live)) return doc.notes;
  const values = liveValues(doc, frame);
  return doc.notes.map(({ live, ...note }) =>
    live ? { ...note, text: filledIn(note.text, values) } : note,
  );
}

/** Null until the run is decided. */
export function verdictOf(doc: Doc, game?: Game | null): string | null {
  if (!game?.result) return null;
  const { winner } = game.result;
  if (winner) return `${nameOf(winner, doc)} wins!`;
  return game.counters.length > 1 || doc.ending?.lastLeft ? 'A draw' : 'The end';
}
