import { clamp } from '../../geometry/vec.ts';
import { toScreen } from '../../geometry/view.ts';
import type { Trails } from '../../replay/trails.ts';
import type { Mark } from '../../worker/marks.ts';
import { Discs, Strokes } from '../batch.ts';
import { contains } from '../clip.ts';
import type { Brush } from '../painter.ts';
import { ballColor } from '../theme.ts';
import { Tracer } from '../trace.ts';
import type { View } from '../view.ts';

const TRAIL_OPACITY = 0.6;
/** A long straight run is drawn in pieces that each span no more of the fade than this. */
const FADE_PIECE = 1 / 16;

/** What motion leaves behind: trails, and a ripple at each contact. */
export class MotionLayer {
  private readonly lines = new Strokes();
  private readonly ripples = new Discs();

  drawTrails(brush: Brush, { camera, box, theme }: View, { balls, points }: Trails): void {
    const { center, scale, width, height } = camera;
    const screenX = (at: number): number => width / 2 + (points[at] - center[0]) * scale;
    const screenY = (at: number): number => height / 2 - (points[at + 1] - center[1]) * scale;
    this.lines.clear();
    let start = 0;
    for (let ball = 0; ball < balls.length; ball += 3) {
      const color = balls[ball + 1] < 0 ? ballColor(theme, balls[ball]) : balls[ball + 1];
      const end = start + 3 * balls[ball + 2];
      const tracer = new Tracer(this.lines, box, { color, alpha: 1, width: 1.5 });
      tracer.moveTo(screenX(start), screenY(start));
      for (let at = start + 3; at < end; at += 3) {
        const [x, y, age] = [screenX(at - 3), screenY(at - 3), points[at - 1]];
        const [dx, dy, ageing] = [screenX(at) - x, screenY(at) - y, points[at + 2] - age];
        const pieces = Math.max(1, Math.ceil(-ageing / FADE_PIECE));
        for (let piece = 1; piece <= pieces; piece++) {
          const share = piece / pieces;
          const alpha = TRAIL_OPACITY * (1 - age - ageing * share);
          tracer.lineTo(x + dx * share, y + dy * share, at === end - 3, alpha);
        }
      }
      start = end;
    }
    brush.strokes(this.lines);
  }

  drawMarks(brush: Brush, { camera, box, theme }: View, marks: readonly Mark[]): void {
    this.ripples.clear();
    for (const { point, radius, age, strength } of marks) {
      const [x, y] = toScreen(camera, point);
      const size = clamp(radius * camera.scale * 0.6, 4, 11);
      if (!contains(box, x, y, size)) continue;
      const left = 1 - age;
      const spread = size * (0.3 + 0.7 * (1 - left * left));
      this.ripples.add(x, y, spread, theme.accent, strength * left * left, 1.5);
    }
    brush.discs(this.ripples);
  }
}
