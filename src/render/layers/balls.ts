import type { BallReadout } from '../../engine/readout.ts';
import type { Shape } from '../../geometry/shapes.ts';
import { TAU } from '../../geometry/vec.ts';
import type { DocBall, Id } from '../../scene/doc.ts';
import { BALL_LOOK, Discs } from '../batch.ts';
import type { Brush } from '../painter.ts';
import { ballColor, cssColor } from '../theme.ts';
import type { View } from '../view.ts';
import { ShapeLayer } from './shapes.ts';

/** A ball is never drawn smaller, in pixels. */
const LEAST_RADIUS = 1.25;
/** Beyond this radius in pixels, single precision would blur a disc's edge. */
const GIANT_RADIUS = 20_000;
/** A glow reaches this many radii from a ball's centre, but at most so many pixels past its rim. */
const GLOW_RADII = 4.5;
const WIDEST_GLOW = 160;
const RING_GAP = 1.5;
const RING_WIDTH = 2;

export type DrawnBalls = Pick<
  BallReadout,
  'count' | 'id' | 'x' | 'y' | 'radius' | 'angle' | 'color'
>;

/** A document's balls where they start, for a picture that has no frame. */
export function ballsAtStart(balls: readonly DocBall[]): DrawnBalls {
  const count = balls.length;
  const [x, y, radius, angle] = Array.from({ length: 4 }, () => new Float64Array(count));
  const [id, color] = [new Int32Array(count), new Int32Array(count)];
  balls.forEach((ball, i) => {
    id[i] = ball.id;
    x[i] = ball.position[0];
    y[i] = ball.position[1];
    radius[i] = ball.radius;
    color[i] = ball.color ? Number.parseInt(ball.color.slice(1), 16) : -1;
  });
  return { count, id, x, y, radius, angle, color };
}

export class BallLayer {
  private readonly discs = new Discs();
  private readonly glows = new Discs();
  private readonly rings = new Discs();
  private readonly giants = new ShapeLayer();

  /** `selected` holds a 1 at the id of each selected ball. */
  draw(brush: Brush, view: View, balls: DrawnBalls, selected: Uint8Array, glow = 0): void {
    const { discs, glows, rings } = this;
    const { theme } = view;
    const { scale, width, height } = view.camera;
    const [centerX, centerY] = view.camera.center;
    const giants: Shape[] = [];
    discs.clear();
    glows.clear();
    rings.clear();
    for (let i = 0; i < balls.count; i++) {
      const radius = Math.max(balls.radius[i] * scale, LEAST_RADIUS);
      const x = width / 2 + (balls.x[i] - centerX) * scale;
      const y = height / 2 - (balls.y[i] - centerY) * scale;
      const reach = radius + RING_GAP + RING_WIDTH;
      const lit = glow > 0 ? Math.min(GLOW_RADII * radius, radius + WIDEST_GLOW) : 0;
      const seen = Math.max(reach, lit);
      if (x < -seen || x > width + seen || y < -seen || y > height + seen) continue;
      const id: Id = balls.id[i];
      const color = balls.color[i] < 0 ? ballColor(theme, id) : balls.color[i];
      const isSelected = id < selected.length && selected[id] === 1;
      if (radius > GIANT_RADIUS) {
        giants.push(...giantShapes(balls, i, color, isSelected, scale));
        continue;
      }
      if (glow > 0) glows.add(x, y, lit, color, glow);
      discs.add(x, y, radius, color);
      if (radius > BALL_LOOK.plainBelow) {
        const fade = Math.min(1, (radius - BALL_LOOK.plainBelow) / 2);
        discs.spot(BALL_LOOK.spotOpacity * fade, (balls.angle[i] % TAU) + BALL_LOOK.spotAngle);
      }
      if (isSelected) rings.add(x, y, reach, theme.accent, 1, RING_WIDTH);
    }
    if (glow > 0) brush.discGlow(glows);
    this.giants.draw(brush, view, giants);
    brush.discs(discs);
    brush.discs(rings);
  }
}

/** A ball as outlines, which are clipped to the view in double precision. */
function giantShapes(
  balls: DrawnBalls,
  i: number,
  color: number,
  isSelected: boolean,
  scale: number,
): Shape[] {
  const [x, y, radius] = [balls.x[i], balls.y[i], balls.radius[i]];
  const angle = balls.angle[i] + BALL_LOOK.spotAngle;
  const reach = radius * BALL_LOOK.spotDistance;
  const circle = { kind: 'circle', center: [x, y] } as const;
  const shapes: Shape[] = [
    { ...circle, radius: radius - 1 / scale, color: cssColor(color), width: 2, fill: 1 },
    {
      kind: 'circle',
      center: [x + reach * Math.cos(angle), y + reach * Math.sin(angle)],
      radius: radius * BALL_LOOK.spotRadius,
      color: '#ffffff',
      width: 0,
      fill: BALL_LOOK.spotOpacity,
    },
  ];
  const ring = radius + (RING_GAP + RING_WIDTH / 2) / scale;
  return isSelected ? [...shapes, { ...circle, radius: ring, width: RING_WIDTH }] : shapes;
}
