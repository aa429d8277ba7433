import { meanValues } from '../../../editor/ball-values.ts';
import { memoize } from '../../../editor/memo.ts';
import type { BallReadout } from '../../../engine/readout.ts';
import type { Shape } from '../../../geometry/shapes.ts';
import type { Camera } from '../../../geometry/view.ts';
import { rmsSpeedOf } from '../../../measure/gas.ts';
import { ballColor, type Theme } from '../../../render/theme.ts';
import { cssColor } from '../../../scene/color.ts';
import type { Doc } from '../../../scene/doc.ts';
import type { Lens } from '../../../worker/frame.ts';
import type { Image } from '../../../worker/stroboscope.ts';

/** More arrows than this are a hatching. */
const MOST_ARROWS = 1000;
/** An arrow reaches to where its ball would be after this long, unless that is too far to see. */
const ARROW_SECONDS = 0.25;
/** The longest that an arrow of the scene's usual speed may be, in pixels, alone and in a crowd. */
const USUAL_PIXELS = { few: 160, many: 36 };
const CROWD = 30;

const startingSpeed = memoize((balls: Doc['balls']) => meanValues(balls).speed);

/** All arrows share one scale, which changes only by whole halvings, so lengths can be compared. */
export function velocityShapes(balls: BallReadout, doc: Doc, camera: Camera): Shape[] {
  const { count, x, y, vx, vy } = balls;
  const usual = (doc.balls.length > 0 && startingSpeed(doc.balls)) || rmsSpeedOf(balls) / 2;
  const longest = USUAL_PIXELS[count > CROWD ? 'many' : 'few'] / camera.scale;
  const halvings = Math.max(0, Math.ceil(Math.log2((usual * ARROW_SECONDS) / longest)));
  const seconds = ARROW_SECONDS / 2 ** halvings;
  const [halfWidth, halfHeight] = [
    camera.width / camera.scale / 2,
    camera.height / camera.scale / 2,
  ];
  const shapes: Shape[] = [];
  for (let i = 0; i < count && shapes.length < MOST_ARROWS; i++) {
    const isInView =
      Math.abs(x[i] - camera.center[0]) < halfWidth &&
      Math.abs(y[i] - camera.center[1]) < halfHeight;
    if (!isInView) continue;
    const to = [x[i] + vx[i] * seconds, y[i] + vy[i] * seconds] as const;
    shapes.push({ kind: 'arrow', from: [x[i], y[i]], to, color: 'ink', opacity: 0.8 });
  }
  return shapes;
}

export function pathShapes({ path, ball, radius }: Lens): Shape[] {
  if (!path) return [];
  const bounces = path.bounces.flatMap((impact): Shape[] => {
    const { position } = impact.other?.id === ball ? impact.other : impact.ball;
    return [
      { kind: 'circle', center: position, radius, width: 1, fill: true, opacity: 0.7 },
      { kind: 'dot', at: impact.point, size: 2.5 },
    ];
  });
  return [{ kind: 'polyline', points: path.points, dashed: true }, ...bounces];
}

export function strobeShapes(images: readonly Image[], theme: Theme): Shape[] {
  return images.map(({ id, color, center, radius }) => ({
    kind: 'circle',
    center,
    radius,
    color: cssColor(ballColor(theme, id, color)) as `#${string}`,
    width: 1,
    fill: 0.25,
    opacity: 0.8,
  }));
}

export function consideredShapes({ consideredWalls }: Lens): Shape[] {
  return consideredWalls.map(({ points }) => ({
    kind: 'polyline',
    points,
    color: 'yellow',
    width: 11,
    opacity: 0.5,
  }));
}
