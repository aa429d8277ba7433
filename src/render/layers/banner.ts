import type { Game } from '../../engine/readout.ts';
import { colorNumber } from '../../scene/color.ts';
import type { Doc } from '../../scene/doc.ts';
import { verdictOf } from '../live-text.ts';
import type { Brush } from '../painter.ts';
import { textSize } from '../text.ts';
import type { View } from '../view.ts';
import { inkOn } from './labels.ts';

/** As shares of the picture: a line's height, the most width, and the way down to its middle. */
const [LINE, WIDEST, DOWN] = [1 / 20, 0.9, 0.2];
/** Beside and above the text, in lines. */
const PADDING = [0.5, 0.2] as const;

/** Tells how the run has ended, unless a note of the scene's own names the winner. */
export function drawBanner(brush: Brush, view: View, doc: Doc, game?: Game | null): void {
  const text = verdictOf(doc, game);
  const winner = game?.result?.winner;
  const isNamed = winner && doc.notes.some((note) => note.live && note.text.includes('{winner}'));
  if (!text || isNamed) return;
  const { camera, theme } = view;
  const across = textSize(text, 1)[0] + 2 * PADDING[0];
  const lineHeight = Math.min(LINE * camera.height, (WIDEST * camera.width) / across);
  const [width, height] = [across * lineHeight, (1 + 2 * PADDING[1]) * lineHeight];
  const plate = winner?.color ? colorNumber(winner.color) : theme.ink;
  brush.text({
    text,
    x: (camera.width - width) / 2,
    y: DOWN * camera.height - height / 2,
    width,
    height,
    lineHeight,
    padding: [PADDING[0] * lineHeight, PADDING[1] * lineHeight],
    color: inkOn(plate),
    alpha: 1,
    plate,
  });
}
