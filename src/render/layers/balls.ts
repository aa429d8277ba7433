import type { BallReadout } from '../../engine/readout.ts';
import type { Shape } from '../../geometry/shapes.ts';
import { TAU } from '../../geometry/vec.ts';
import { cssColor } from '../../scene/color.ts';
import type { Id } from '../../scene/doc.ts';
import { BALL_LOOK, Discs, DOT_STRIDE, Dots, STRIDE } from '../batch.ts';
import type { Brush } from '../painter.ts';
import { ballColor } from '../theme.ts';
import type { View } from '../view.ts';
import { ShapeLayer } from './shapes.ts';

/** Beyond this radius in pixels, single precision would blur a disc's edge. */
const GIANT_RADIUS = 20_000;
/** A glow reaches this many radii from a ball's centre, but at most so many pixels past its rim. */
const GLOW_RADII = 4.5;
const WIDEST_GLOW = 160;
/** The spot fades in over this many pixels of radius. */
const SPOT_FADE = 2;
const RING_GAP = 1.5;
const RING_WIDTH = 2;

export type DrawnBalls = Pick<
  BallReadout,
  'count' | 'id' | 'x' | 'y' | 'radius' | 'angle' | 'color'
>;

export class BallLayer {
  private readonly discs = new Discs();
  private readonly dots = new Dots();
  private readonly glows = new Discs();
  private readonly rings = new Discs();
  private readonly giants = new ShapeLayer();
  /** The ball that each disc shows, and those that are too large to be discs. */
  private shown = new Int32Array(0);
  private readonly tooLarge: number[] = [];

  /** `selected` holds a 1 at the id of each selected ball. The `covered` rows get no spot. */
  draw(
    brush: Brush,
    view: View,
    balls: DrawnBalls,
    selected: Uint8Array,
    glow = 0,
    covered?: ReadonlySet<number>,
  ): void {
    const { discs, dots, glows, rings, tooLarge } = this;
    for (const batch of [discs, dots, glows, rings]) batch.clear();
    tooLarge.length = 0;
    dots.reserve(balls.count);
    if (this.shown.length < balls.count) this.shown = new Int32Array(2 * balls.count);
    const count = this.placeDots(view, balls, selected, glow > 0);
    this.placeDiscs(view, balls, count);
    for (let disc = 0; covered?.size && disc < count; disc++) {
      if (covered.has(this.shown[disc])) discs.data[STRIDE * disc + 6] = 0;
    }
    if (glow > 0 || selected.length > 0) this.dressDiscs(view, balls, selected, glow);
    const outline = (i: number): Shape[] =>
      giantShapes(
        balls,
        i,
        ballColor(view.theme, balls.id[i], balls.color[i]),
        selected[balls.id[i]] === 1,
        view.camera.scale,
      );
    brush.discGlow(glows);
    this.giants.draw(brush, view, tooLarge.flatMap(outline));
    brush.discs(discs);
    brush.dots(dots);
    brush.discs(rings);
  }

  /**
   * Sorts the balls in view. The plain ones become dots, and the count of those left for discs is
   * returned. It writes the records itself, as a call for each of 50,000 would be most of a frame.
   */
  private placeDots(view: View, balls: DrawnBalls, selected: Uint8Array, glows: boolean): number {
    const { theme, camera } = view;
    const { scale, center } = camera;
    const [halfWidth, halfHeight, centerX, centerY] = [
      camera.width / 2,
      camera.height / 2,
      center[0],
      center[1],
    ];
    const { x, y, radius: radii, id, color, count } = balls;
    const { leastRadius, plainBelow } = BALL_LOOK;
    const margin = glows ? WIDEST_GLOW : RING_GAP + RING_WIDTH;
    const { shown } = this;
    const { data } = this.dots;
    let at = 0;
    let discs = 0;
    for (let i = 0; i < count; i++) {
      const radius = Math.max(radii[i] * scale, leastRadius);
      const right = (x[i] - centerX) * scale;
      const up = (y[i] - centerY) * scale;
      const seen = radius + margin;
      if (Math.abs(right) > halfWidth + seen || Math.abs(up) > halfHeight + seen) continue;
      const ball = id[i];
      if (radius > GIANT_RADIUS) {
        this.tooLarge.push(i);
      } else if (glows || radius > plainBelow || (ball < selected.length && selected[ball] === 1)) {
        shown[discs++] = i;
      } else {
        data[at] = halfWidth + right;
        data[at + 1] = halfHeight - up;
        data[at + 2] = radius;
        data[at + 3] = ballColor(theme, ball, color[i]);
        at += DOT_STRIDE;
      }
    }
    this.dots.count = at / DOT_STRIDE;
    return discs;
  }

  private placeDiscs({ theme, camera }: View, balls: DrawnBalls, count: number): void {
    const { scale, width, height } = camera;
    const [centerX, centerY] = camera.center;
    const { x, y, radius: radii, angle, id, color } = balls;
    const { shown, discs } = this;
    discs.reserve(count);
    discs.count = count;
    const { data } = discs;
    for (let disc = 0, at = 0; disc < count; disc++, at += STRIDE) {
      const i = shown[disc];
      const radius = Math.max(radii[i] * scale, BALL_LOOK.leastRadius);
      const room = (radius - BALL_LOOK.plainBelow) / SPOT_FADE;
      data[at] = width / 2 + (x[i] - centerX) * scale;
      data[at + 1] = height / 2 - (y[i] - centerY) * scale;
      data[at + 2] = radius;
      data[at + 3] = 0;
      data[at + 4] = ballColor(theme, id[i], color[i]);
      data[at + 5] = 1;
      data[at + 6] = room > 0 ? BALL_LOOK.spotOpacity * Math.min(1, room) : 0;
      data[at + 7] = room > 0 ? (angle[i] % TAU) + BALL_LOOK.spotAngle : 0;
    }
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
