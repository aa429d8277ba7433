import { memoize } from '../../editor/memo.ts';
import { TAU } from '../../geometry/vec.ts';
import { toScreen } from '../../geometry/view.ts';
import { isDark } from '../../scene/color.ts';
import type { DocBall, Id } from '../../scene/doc.ts';
import { oneLine, placeLabel } from '../../scene/label.ts';
import { contains } from '../clip.ts';
import { imageOf } from '../images.ts';
import type { Decal } from '../painter.ts';
import { type TextBlock, textSize } from '../text.ts';
import { ballColor, THEMES } from '../theme.ts';
import type { View } from '../view.ts';
import type { DrawnBalls } from './balls.ts';

/** Of balls in view. More would hide each other. */
const MOST_LABELLED = 1000;
/** In pixels: a ball smaller than this is a speck, and goes without. */
const LEAST_RADIUS = 2;
/** How far outside the view a ball may be, in pixels, while its name still shows. */
const NAME_REACH = 200;
const TAG_PADDING = 3;

export interface Labels {
  readonly decals: Decal[];
  readonly texts: TextBlock[];
  /** The rows of the balls whose faces are covered. */
  readonly covered: Set<number>;
}

const labelledOf = memoize(
  (balls: readonly DocBall[]): ReadonlyMap<Id, DocBall> =>
    new Map(balls.filter((ball) => ball.label || ball.picture).map((ball) => [ball.id, ball])),
);

/** Lays out what the document's balls wear, where those balls now are. */
export function labelsOf(view: View, balls: DrawnBalls, drawing: readonly DocBall[]): Labels {
  const { camera, box, theme } = view;
  const labelled = labelledOf(drawing);
  const labels: Labels = { decals: [], texts: [], covered: new Set() };
  let room = Math.min(labelled.size, MOST_LABELLED);
  for (let row = 0; row < balls.count && room > 0; row++) {
    const radius = balls.radius[row] * camera.scale;
    const ball = radius >= LEAST_RADIUS && labelled.get(balls.id[row]);
    if (!ball) continue;
    const [x, y] = toScreen(camera, [balls.x[row], balls.y[row]]);
    if (!contains(box, x, y, radius + NAME_REACH)) continue;
    room--;
    const image = ball.picture && imageOf(ball.picture);
    if (image) {
      labels.decals.push({ image, x, y, radius, angle: balls.angle[row] % TAU });
      labels.covered.add(row);
    }
    const text = oneLine(ball.label ?? '');
    if (!text) continue;
    const [aspect] = textSize(text, 1);
    const { lineHeight, rise } = placeLabel(aspect, radius, Boolean(image));
    const padding = rise > 0 ? TAG_PADDING : 0;
    const width = aspect * lineHeight + 2 * padding;
    const face = ballColor(theme, ball.id, balls.color[row]);
    if (rise === 0) labels.covered.add(row);
    labels.texts.push({
      text,
      x: x - width / 2,
      y: y - rise - lineHeight / 2,
      width,
      height: lineHeight,
      lineHeight,
      padding: [padding, 0],
      alpha: 1,
      ...(rise > 0 ? { color: theme.ink, plate: theme.paper } : { color: inkOn(face) }),
    });
  }
  return labels;
}

export function inkOn(face: number): number {
  return isDark(face) ? 0xffffff : THEMES.dark.paper;
}
