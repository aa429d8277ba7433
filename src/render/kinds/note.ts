import type { Shape } from '../../geometry/shapes.ts';
import { toScreen } from '../../geometry/view.ts';
import type { DocNote } from '../../scene/doc.ts';
import { ShapeLayer } from '../layers/shapes.ts';
import { notesAsRead } from '../live-text.ts';
import type { Brush } from '../painter.ts';
import type { Layer } from '../picture.ts';
import { noteSize } from '../text.ts';
import { resolveColor } from '../theme.ts';
import type { View } from '../view.ts';

/** Smaller lines than this, in pixels, are only a smudge. */
const LEAST_LINE = 1.5;
const FRAME_MARGIN = 5;

function drawNotes(brush: Brush, { camera, theme }: View, notes: readonly DocNote[]): void {
  for (const note of notes) {
    const lineHeight = note.size * camera.scale;
    const [x, y] = toScreen(camera, note.position);
    if (lineHeight < LEAST_LINE || x > camera.width || y > camera.height) continue;
    const [width, height] = noteSize(note).map((metres) => metres * camera.scale);
    if (x + width < 0 || y + height < 0) continue;
    const color = resolveColor(theme, note.color ?? 'muted');
    const { text } = note;
    brush.text({ text, x, y, width, height, lineHeight, padding: [0, 0], color, alpha: 1 });
  }
}

/** The frame around a selected note. */
function noteFrame(note: DocNote, scale: number): Shape {
  const [x, y] = note.position;
  const [width, height] = noteSize(note);
  const margin = FRAME_MARGIN / scale;
  return {
    kind: 'rectangle',
    from: [x - margin, y + margin],
    to: [x + width + margin, y - height - margin],
    fill: 0.06,
  };
}

export function noteLayer(): Layer {
  const frames = new ShapeLayer();
  return (brush, view, { doc, frame, selection }): void => {
    drawNotes(brush, view, notesAsRead(doc, frame));
    const selected = doc.notes.filter(({ id }) => selection.has(id));
    frames.draw(
      brush,
      view,
      selected.map((note) => noteFrame(note, view.camera.scale)),
    );
  };
}
