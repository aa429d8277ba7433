import { clamp } from '../../geometry/vec.ts';
import type { Trails } from '../../replay/trails.ts';
import { Strokes } from '../batch.ts';
import type { Brush } from '../painter.ts';
import { ballColor } from '../theme.ts';
import { Tracer } from '../trace.ts';
import type { View } from '../view.ts';
import type { DrawnBalls } from './balls.ts';

const TRAIL_OPACITY = 0.6;
/** A long straight run is drawn in pieces that each span no more of the fade than this. */
const FADE_PIECE = 1 / 16;
/** A crowd's trails fade in coarser steps, so that they make about this many pieces in all. */
const ALL_PIECES = 40_000;
/** A comet's tail starts this many radii wide, within limits in pixels, and tapers to a line. */
const TAIL_RADII = 1.1;
const WIDEST_TAIL = 12;
const LINE = 1.5;
/** A canvas strokes each width as a path of its own, so there are only so many. */
const TAPER_STEPS = 32;

export class TrailLayer {
  private readonly lines = new Strokes();

  /** The trails belong to the first of `heads`, in order. */
  draw(
    brush: Brush,
    { camera, box, theme }: View,
    { balls, points }: Trails,
    heads: DrawnBalls,
    asTails: boolean,
  ): void {
    const { center, scale, width, height } = camera;
    const screenX = (at: number): number => width / 2 + (points[at] - center[0]) * scale;
    const screenY = (at: number): number => height / 2 - (points[at + 1] - center[1]) * scale;
    this.lines.clear();
    let start = 0;
    for (let ball = 0; ball < balls.length; ball += 3) {
      const color = ballColor(theme, balls[ball], heads.color[ball / 3]);
      const widest = asTails
        ? clamp(TAIL_RADII * heads.radius[ball / 3] * scale, LINE, WIDEST_TAIL)
        : LINE;
      const pen = { color, alpha: 1, width: widest };
      // A wide tail shows its steps sooner.
      const fadePiece = Math.max(
        FADE_PIECE / Math.min(2, widest / LINE),
        balls.length / 3 / ALL_PIECES,
      );
      const end = start + 3 * balls[ball + 2];
      const tracer = new Tracer(this.lines, box, pen);
      tracer.moveTo(screenX(start), screenY(start));
      for (let at = start + 3; at < end; at += 3) {
        const [x, y, age] = [screenX(at - 3), screenY(at - 3), points[at - 1]];
        const [dx, dy, ageing] = [screenX(at) - x, screenY(at) - y, points[at + 2] - age];
        const pieces = Math.max(1, Math.ceil(-ageing / fadePiece));
        for (let piece = 1; piece <= pieces; piece++) {
          const share = piece / pieces;
          const left = 1 - age - ageing * share;
          const alpha = TRAIL_OPACITY * left;
          pen.width = LINE + (widest - LINE) * (Math.round(left * TAPER_STEPS) / TAPER_STEPS);
          tracer.lineTo(x + dx * share, y + dy * share, at === end - 3, alpha);
        }
      }
      start = end;
    }
    brush.strokes(this.lines);
  }
}
