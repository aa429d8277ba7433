import type { DocNote } from '../../scene/doc.ts';
import type { Note } from '../../scene/types.ts';
import { type Box, encloses, holds, type MeasureNote } from '../box.ts';
import { growth, transformPoint } from '../transform.ts';
import type { Handling } from './handling.ts';

function noteBox(note: Note, measure: MeasureNote): Box {
  const [[x, y], [width, height]] = [note.position, measure(note)];
  return { min: [x, y - height], max: [x + width, y] };
}

export const noteHandling: Handling<DocNote> = {
  extend(bounds, note, measure): void {
    const { min, max } = noteBox(note, measure);
    bounds.add(min);
    bounds.add(max);
  },
  // A note's box is mostly empty, so it yields to whatever is pointed at more exactly.
  gap: (note, point, reach, { measureNote }) =>
    holds(noteBox(note, measureNote), point) ? reach / 2 : Infinity,
  isInside: (note, box, { measureNote }) => encloses(box, noteBox(note, measureNote)),
  transform: (note, transform) => ({
    ...note,
    position: transformPoint(note.position, transform),
    size: note.size * growth(transform),
  }),
  canSquash: () => false,
};
