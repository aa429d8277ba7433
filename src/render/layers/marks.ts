import { clamp } from '../../geometry/vec.ts';
import { toScreen } from '../../geometry/view.ts';
import type { Id } from '../../scene/doc.ts';
import type { Look } from '../../scene/show.ts';
import type { Mark } from '../../worker/marks.ts';
import { Discs } from '../batch.ts';
import { contains } from '../clip.ts';
import type { Brush } from '../painter.ts';
import { ballColor, mixColors } from '../theme.ts';
import type { View } from '../view.ts';
import type { DrawnBalls } from './balls.ts';

/** How far each style spreads: in radii of the ball, and then at least and at most in pixels. */
const REACH = { ring: [0.6, 4, 11], ripple: [4, 16, 90], flash: [6, 24, 140] } as const;

/** The present colours of the balls that made these marks, and ink for those that are gone. */
function colorsOf(marks: readonly Mark[], balls: DrawnBalls, ink: number): Map<Id, number> {
  const colors = new Map(marks.map(({ ball }) => [ball, ink]));
  for (let row = 0; row < balls.count && colors.size > 0; row++) {
    if (colors.has(balls.id[row])) colors.set(balls.id[row], balls.color[row]);
  }
  return colors;
}

/** What shows at each recent impact. */
export class MarkLayer {
  private readonly rings = new Discs();
  private readonly lights = new Discs();

  draw(
    brush: Brush,
    { camera, box, theme }: View,
    marks: readonly Mark[],
    balls: DrawnBalls,
    style: Look['impacts'] = 'ring',
  ): void {
    if (style === 'none') return;
    const { rings, lights } = this;
    const [radii, least, most] = REACH[style];
    const colors = style === 'ring' ? null : colorsOf(marks, balls, theme.ink);
    rings.clear();
    lights.clear();
    for (const { point, ball, radius, age, strength } of marks) {
      const [x, y] = toScreen(camera, point);
      const size = clamp(radius * camera.scale * radii, least, most);
      if (!contains(box, x, y, size)) continue;
      const color = colors ? ballColor(theme, ball, colors.get(ball)) : theme.accent;
      const left = 1 - age;
      const [spread, fade] = [1 - left * left, strength * left * left];
      if (style === 'ring') rings.add(x, y, size * (0.3 + 0.7 * spread), color, fade, 1.5);
      else if (style === 'ripple') {
        const width = 1 + (size / 16) * left;
        rings.add(x, y, size * (0.1 + 0.9 * spread), color, strength * left, width);
        if (spread > 0.5) rings.add(x, y, size * (spread - 0.4), color, fade, width);
      } else {
        lights.add(x, y, size * (0.7 + 0.3 * spread), color, strength * left);
        lights.add(x, y, 0.6 * size * left, mixColors(color, 0xffffff, 0.8), strength * left);
      }
    }
    brush.discGlow(lights);
    brush.discs(rings);
  }
}
