import { colorNumber } from '../../scene/color.ts';
import type { DocBall, Id } from '../../scene/doc.ts';
import { keepLast } from '../keep-last.ts';
import { BallLayer, type DrawnBalls } from '../layers/balls.ts';
import { labelsOf } from '../layers/labels.ts';
import { MarkLayer } from '../layers/marks.ts';
import { TrailLayer } from '../layers/trails.ts';
import type { Layer } from '../picture.ts';
import { SpeedColors } from '../speed-colors.ts';

/** A document's balls where they start, for a picture that has no frame. */
function ballsAtStart(balls: readonly DocBall[]): DrawnBalls {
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

/** Looking up every ball in a set would cost more than drawing it. */
function flagsOf(selection: ReadonlySet<Id>): Uint8Array {
  let highest = -1;
  for (const id of selection) highest = Math.max(highest, id);
  const flags = new Uint8Array(highest + 1);
  for (const id of selection) flags[id] = 1;
  return flags;
}

/** From the paper up: trails, the balls with their pictures, the marks of impacts, and labels. */
export function ballLayer(): Layer {
  const [bodies, paths, contacts] = [new BallLayer(), new TrailLayer(), new MarkLayer()];
  const speedColors = new SpeedColors();
  const [atStart, selected] = [keepLast(ballsAtStart), keepLast(flagsOf)];
  return (brush, view, { doc, frame, selection, marks }): void => {
    const { glow, trails, colorBySpeed, impacts } = doc.look ?? {};
    const balls =
      frame && colorBySpeed
        ? speedColors.paint(frame.balls, doc)
        : (frame?.balls ?? atStart(doc.balls));
    if (frame?.trails) paths.draw(brush, view, frame.trails, balls, Boolean(trails));
    const { decals, texts, covered } = labelsOf(view, balls, doc.balls);
    bodies.draw(brush, view, balls, selected(selection), glow, covered);
    for (const decal of decals) brush.decal(decal);
    if (frame && marks) contacts.draw(brush, view, frame.marks, balls, impacts);
    for (const text of texts) brush.text(text);
  };
}
