import type {
  ArrowShape,
  CircleShape,
  LabelShape,
  PointShape,
  Shape,
  ShapeStyle,
} from '../../geometry/shapes.ts';
import { distance, type Vec2 } from '../../geometry/vec.ts';
import { toScreen } from '../../geometry/view.ts';
import { arcSpan } from '../../scene/wall-shape.ts';
import { Discs, Strokes } from '../batch.ts';
import { type Box, clipOutline, contains, grown } from '../clip.ts';
import { keepLast } from '../keep-last.ts';
import type { Brush, Fill } from '../painter.ts';
import { type TextBlock, textSize } from '../text.ts';
import { resolveColor } from '../theme.ts';
import { arcOutline, bulgedOutline, Tracer } from '../trace.ts';
import type { View } from '../view.ts';

const STROKE_WIDTH = 1.5;
const TINT = 0.1;
const LABEL_LINE = 16;
const LABEL_PADDING: Vec2 = [5, 2];

function onScreen({ camera }: View, points: readonly Vec2[]): number[] {
  return points.flatMap((point) => toScreen(camera, point));
}

/** Where a line may lie and still show on screen. */
function reachOf({ box }: View, { width = STROKE_WIDTH }: ShapeStyle): Box {
  return grown(box, width);
}

function labelBlock({ camera, theme }: View, label: LabelShape): TextBlock {
  const [x, y] = toScreen(camera, label.at);
  const [dx, dy] = label.offset ?? [0, 0];
  const [textWidth, textHeight] = textSize(label.text, LABEL_LINE);
  const [width, height] = [textWidth + 2 * LABEL_PADDING[0], textHeight + 2 * LABEL_PADDING[1]];
  return {
    text: label.text,
    x: x + dx - width * { left: 0, center: 0.5, right: 1 }[label.align ?? 'center'],
    y: y + dy - height / 2,
    width,
    height,
    lineHeight: LABEL_LINE,
    padding: LABEL_PADDING,
    color: resolveColor(theme, label.color ?? 'ink'),
    alpha: label.opacity ?? 1,
    plate: theme.paper,
  };
}

/** Breaks overlay shapes down into primitives. */
export class ShapeLayer {
  private readonly strokes = new Strokes();
  private readonly points = new Discs();
  private fills: Fill[] = [];
  private labels: TextBlock[] = [];
  private readonly trace = keepLast((view: View, shapes: readonly Shape[]) => {
    this.strokes.clear();
    this.points.clear();
    this.fills = [];
    this.labels = [];
    for (const shape of shapes) this.add(view, shape);
  });

  draw(brush: Brush, view: View, shapes: readonly Shape[]): void {
    if (shapes.length === 0) return;
    this.trace(view, shapes);
    brush.fills(this.fills);
    brush.strokes(this.strokes);
    brush.discs(this.points);
    for (const label of this.labels) brush.text(label);
  }

  private add(view: View, shape: Shape): void {
    switch (shape.kind) {
      case 'polyline': {
        const closing = shape.closed ? shape.points.slice(0, 1) : [];
        const corners = onScreen(view, [...shape.points, ...closing]);
        const { bulges } = shape;
        const box = reachOf(view, shape);
        this.addOutline(view, shape, bulges ? bulgedOutline(box, corners, bulges) : corners);
        break;
      }
      case 'rectangle': {
        const { from, to } = shape;
        const corners: Vec2[] = [from, [to[0], from[1]], to, [from[0], to[1]], from];
        this.addOutline(view, shape, onScreen(view, corners));
        break;
      }
      case 'circle':
        this.addCircle(view, shape);
        break;
      case 'arrow':
        this.addArrow(view, shape);
        break;
      case 'label':
        this.labels.push(labelBlock(view, shape));
        break;
      default:
        this.addPoint(view, shape);
    }
  }

  private addOutline({ box, theme }: View, style: ShapeStyle, outline: number[]): void {
    if (outline.length === 0) return;
    const { width = STROKE_WIDTH, opacity = 1, fill } = style;
    const color = resolveColor(theme, style.color ?? 'accent');
    if (fill) {
      const alpha = opacity * (fill === true ? TINT : fill);
      this.fills.push({ outline: clipOutline(box, outline), color, alpha });
    }
    if (width === 0) return;
    const tracer = new Tracer(this.strokes, box, { color, alpha: opacity, width });
    if (style.dashed) tracer.dashed(outline, 2 + 2 * width, 2 + 2 * width);
    else tracer.outline(outline);
  }

  private addCircle(view: View, circle: CircleShape): void {
    const { camera } = view;
    const box = reachOf(view, circle);
    const [center, radius] = [toScreen(camera, circle.center), circle.radius * camera.scale];
    this.addOutline(
      view,
      circle,
      arcOutline(box, center, radius, circle.from ?? 0, arcSpan(circle)),
    );
  }

  private addArrow(view: View, arrow: ArrowShape): void {
    const [from, to] = [toScreen(view.camera, arrow.from), toScreen(view.camera, arrow.to)];
    const length = distance(from, to);
    if (length < 1) return;
    const width = arrow.width ?? STROKE_WIDTH;
    const head = Math.min(5 + 2 * width, length * 0.6);
    const [ux, uy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
    // The stroke's round joint adds half its width, and the arrow must end at its point.
    const tip = [to[0] - (ux * width) / 2, to[1] - (uy * width) / 2];
    const [x, y] = [tip[0] - ux * head, tip[1] - uy * head];
    const [wingX, wingY] = [-uy * head * 0.36, ux * head * 0.36];
    this.addOutline(view, { ...arrow, fill: false }, [...from, x, y]);
    const outline = [...tip, x + wingX, y + wingY, x - wingX, y - wingY, ...tip];
    this.addOutline(view, { ...arrow, fill: 1, dashed: false }, outline);
  }

  private addPoint({ camera, box, theme }: View, point: PointShape): void {
    const [x, y] = toScreen(camera, point.at);
    const radius = point.size ?? (point.kind === 'dot' ? 3.5 : 5);
    if (!contains(box, x, y, radius)) return;
    const color = resolveColor(theme, point.color ?? 'accent');
    this.points.add(x, y, radius, color, point.opacity);
    if (point.kind === 'handle' && !point.fill) {
      const hole = Math.max(0, radius - (point.width ?? STROKE_WIDTH));
      this.points.add(x, y, hole, theme.paper, point.opacity);
    }
  }
}
