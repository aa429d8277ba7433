import type { BallReadout } from '../../engine/readout.ts';
import type { Shape } from '../../geometry/shapes.ts';
import { TAU } from '../../geometry/vec.ts';
import { colorNumber, cssColor } from '../../scene/color.ts';
import type { DocBall, Id } from '../../scene/doc.ts';
import { BALL_LOOK, Crowd, Discs, STRIDE } from '../batch.ts';
import type { Brush } from '../painter.ts';
import { ballColor } from '../theme.ts';
import type { View } from '../view.ts';
import { ShapeLayer } from './shapes.ts';

/** From this many balls on, placing them is left to the GPU. */
const CROWD_SIZE = 5000;
/** It works in single precision, which holds a place this many pixels out to a fiftieth of one. */
const CROWD_REACH = 2e5;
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
    color[i] = ball.color ? colorNumber(ball.color) : -1;
  });
  return { count, id, x, y, radius, angle, color };
}

export class BallLayer {
  private readonly discs = new Discs();
  private readonly crowd = new Crowd();
  private readonly glows = new Discs();
  private readonly rings = new Discs();
  private readonly giants = new ShapeLayer();
  /** The ball that each disc shows, and those that are too large to be discs. */
  private shown = new Int32Array(0);
  private readonly tooLarge: number[] = [];

  /** `selected` holds a 1 at the id of each selected ball. */
  draw(brush: Brush, view: View, balls: DrawnBalls, selected: Uint8Array, glow = 0): void {
    const isDressed = glow > 0 || selected.length > 0;
    if (!isDressed && this.drawCrowd(brush, view, balls)) return;
    const { discs, glows, rings, tooLarge } = this;
    discs.clear();
    glows.clear();
    rings.clear();
    tooLarge.length = 0;
    discs.reserve(balls.count);
    if (this.shown.length < balls.count) this.shown = new Int32Array(2 * balls.count);
    this.placeDiscs(view, balls, glow > 0 ? WIDEST_GLOW : RING_GAP + RING_WIDTH);
    if (isDressed) this.dressDiscs(view, balls, selected, glow);
    if (glow > 0) brush.discGlow(glows);
    const outline = (i: number): Shape[] =>
      giantShapes(
        balls,
        i,
        balls.color[i] < 0 ? ballColor(view.theme, balls.id[i]) : balls.color[i],
        selected[balls.id[i]] === 1,
        view.camera.scale,
      );
    this.giants.draw(brush, view, tooLarge.flatMap(outline));
    brush.discs(discs);
    brush.discs(rings);
  }

  /** False if the balls must be placed one by one after all. */
  private drawCrowd(brush: Brush, { theme, camera }: View, balls: DrawnBalls): boolean {
    const { crowd } = this;
    const { id, color, count } = balls;
    const { scale: zoom, width, height, center } = camera;
    const [x, y] = [width / 2 - center[0] * zoom, height / 2 + center[1] * zoom];
    if (!brush.crowd || count < CROWD_SIZE || Math.hypot(x, y) > CROWD_REACH) return false;
    crowd.clear();
    crowd.reserve(count);
    crowd.count = count;
    const { data } = crowd;
    [balls.x, balls.y, balls.radius, balls.angle].forEach((column, at) => {
      data.set(column.subarray(0, count), at * count);
    });
    const palette = theme.balls;
    const largest = GIANT_RADIUS / zoom;
    for (let i = 0, turn = 0, next = -1; i < count; next = id[i++] + 1) {
      if (data[2 * count + i] > largest) return false;
      // Ids mostly run in order, and counting them round the palette is faster than dividing.
      turn = id[i] === next && turn + 1 < palette.length ? turn + 1 : id[i] % palette.length;
      data[4 * count + i] = color[i] < 0 ? palette[turn] : color[i];
    }
    brush.crowd(crowd, { x, y, zoom });
    return true;
  }

  /** It writes the records itself: a call for each of 50,000 balls would be most of a frame's time. */
  private placeDiscs({ theme, camera }: View, balls: DrawnBalls, margin: number): void {
    const { scale, width, height } = camera;
    const [centerX, centerY] = camera.center;
    const { x: xs, y: ys, radius: radii, angle, id, color, count } = balls;
    const palette = theme.balls;
    const { shown } = this;
    const { data } = this.discs;
    let placed = 0;
    for (let i = 0; i < count; i++) {
      const radius = Math.max(radii[i] * scale, BALL_LOOK.leastRadius);
      const right = (xs[i] - centerX) * scale;
      const up = (ys[i] - centerY) * scale;
      const seen = radius + margin;
      if (Math.abs(right) > width / 2 + seen || Math.abs(up) > height / 2 + seen) continue;
      if (radius > GIANT_RADIUS) {
        this.tooLarge.push(i);
        continue;
      }
      const at = STRIDE * placed;
      shown[placed++] = i;
      data[at] = width / 2 + right;
      data[at + 1] = height / 2 - up;
      data[at + 2] = radius;
      data[at + 3] = 0;
      data[at + 4] = color[i] < 0 ? palette[id[i] % palette.length] : color[i];
      data[at + 5] = 1;
      data[at + 6] = 0;
      if (radius <= BALL_LOOK.plainBelow) continue;
      data[at + 6] = BALL_LOOK.spotOpacity * Math.min(1, (radius - BALL_LOOK.plainBelow) / 2);
      data[at + 7] = (angle[i] % TAU) + BALL_LOOK.spotAngle;
    }
    this.discs.count = placed;
  }

  /** Adds the discs' glows, and the rings round those that are selected. */
  private dressDiscs({ theme }: View, balls: DrawnBalls, selected: Uint8Array, glow: number): void {
    const { data, count } = this.discs;
    for (let disc = 0; disc < count; disc++) {
      const at = STRIDE * disc;
      const radius = data[at + 2];
      if (glow > 0) {
        const lit = Math.min(GLOW_RADII * radius, radius + WIDEST_GLOW);
        this.glows.add(data[at], data[at + 1], lit, data[at + 4], glow);
      }
      const id: Id = balls.id[this.shown[disc]];
      if (id >= selected.length || selected[id] !== 1) continue;
      const reach = radius + RING_GAP + RING_WIDTH;
      this.rings.add(data[at], data[at + 1], reach, theme.accent, 1, RING_WIDTH);
    }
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
