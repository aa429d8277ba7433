import { clamp, type Vec2 } from '../../geometry/vec.ts';
import { gridSpacing, toScreen, toWorld } from '../../geometry/view.ts';
import { Strokes } from '../batch.ts';
import { keepLast } from '../keep-last.ts';
import type { Brush } from '../painter.ts';
import { type TextBlock, textSize } from '../text.ts';
import { mixColors } from '../theme.ts';
import type { View } from '../view.ts';

const STRONGEST_LINE = 0.11;
const LONGEST_HINT = 110;

/** Lines darken as they move apart, so that zooming passes from one power of ten to the next. */
function lineStrength(pixelsApart: number): number {
  return STRONGEST_LINE * clamp(Math.log(pixelsApart / 8) / Math.log(400 / 8), 0, 1);
}

/** The middle of the device pixel that holds a coordinate, where a hairline is sharp. */
function onPixel(coordinate: number, resolution: number): number {
  return (Math.floor(coordinate * resolution) + 0.5) / resolution;
}

/** The longest of 1, 2, 5, 10… metres that fits the hint, with its name. */
export function hintLength(scale: number): { metres: number; label: string } {
  const power = 10 ** Math.floor(Math.log10(LONGEST_HINT / scale));
  const metres = power * ([5, 2].find((digit) => digit * power * scale <= LONGEST_HINT) ?? 1);
  const units = [
    [1e3, 'km'],
    [1, 'm'],
    [1e-2, 'cm'],
    [1e-3, 'mm'],
  ] as const;
  const [size, name] = units.find(([unit]) => metres >= unit * 0.999) ?? [1e-6, 'µm'];
  return { metres, label: `${Number((metres / size).toPrecision(1))} ${name}` };
}

export class GridLayer {
  private readonly lines = new Strokes();
  private readonly bar = new Strokes();

  private readonly traceLines = keepLast((view: View): Strokes => {
    const spacing = gridSpacing(view.camera.scale);
    this.lines.clear();
    for (const multiple of [1, 10, 100]) this.addLines(view, spacing * multiple);
    return this.lines;
  });

  /** Traces the bar, and gives its label. */
  private readonly traceHint = keepLast((view: View, ...inset: [number, number]): TextBlock => {
    const { camera, theme, resolution } = view;
    const { metres, label } = hintLength(camera.scale);
    const left = onPixel(inset[0], resolution);
    const right = onPixel(inset[0] + metres * camera.scale, resolution);
    const y = onPixel(camera.height - inset[1], resolution);
    const pen = { color: theme.muted, alpha: 1, width: 1 };
    this.bar.clear();
    this.bar.line(left, y - 5, left, y, pen);
    this.bar.point(right, y, true, pen);
    this.bar.point(right, y - 5, true, pen);
    const [width, height] = textSize(label, 15);
    return {
      text: label,
      x: (left + right - width) / 2 - 3,
      y: y - height - 2,
      width: width + 6,
      height,
      lineHeight: height,
      padding: [3, 0],
      plate: theme.paper,
      color: theme.muted,
      alpha: 1,
    };
  });

  draw(brush: Brush, view: View): void {
    brush.strokes(this.traceLines(view));
  }

  /** A bar of round length, `inset` from the bottom left corner. */
  drawHint(brush: Brush, view: View, inset: Vec2): void {
    const label = this.traceHint(view, ...inset);
    brush.strokes(this.bar);
    brush.text(label);
  }

  private addLines({ camera, theme, resolution }: View, spacing: number): void {
    const apart = spacing * camera.scale;
    // Opaque, so that lines are no darker where they cross.
    const color = mixColors(theme.paper, theme.ink, lineStrength(apart));
    const pen = { color, alpha: 1, width: 1 };
    const [west, north] = toWorld(camera, [0, 0]);
    const first: Vec2 = [
      Math.ceil(west / spacing) * spacing,
      Math.floor(north / spacing) * spacing,
    ];
    const [firstX, firstY] = toScreen(camera, first);
    for (let x = Math.max(0, firstX); x < camera.width; x += apart) {
      this.lines.line(onPixel(x, resolution), 0, onPixel(x, resolution), camera.height, pen);
    }
    for (let y = Math.max(0, firstY); y < camera.height; y += apart) {
      this.lines.line(0, onPixel(y, resolution), camera.width, onPixel(y, resolution), pen);
    }
  }
}
