import { distance, type Vec2 } from '../../geometry/vec.ts';
import { halfCircle } from '../arcs.ts';
import { boxAround, cornersOf, sizeOf } from '../box.ts';
import { add, subtract } from '../vectors.ts';
import type { Workspace } from '../workspace.ts';
import { hoverMark, lineSketch, metres, type Sketch, sketchGesture } from './sketch.ts';
import type { Pointer, Tool } from './tool.ts';

const KEY_STROKE: readonly Vec2[] = [
  [-60, -40],
  [60, 40],
];

/** Shift makes it a square. */
function rectangleSketch(from: Vec2, to: Vec2, { shift }: Pointer): Sketch {
  const [x, y] = subtract(to, from);
  const side = Math.max(Math.abs(x), Math.abs(y));
  const corner = shift ? add(from, [x < 0 ? -side : side, y < 0 ? -side : side]) : to;
  const box = boxAround([from, corner]);
  const caption = sizeOf(box).map(metres).join(' × ');
  return { outline: { points: cornersOf(box), closed: true }, caption };
}

function circleSketch(center: Vec2, to: Vec2): Sketch {
  const radius = distance(center, to);
  return { outline: { arc: { center, radius } }, caption: `radius ${metres(radius)}` };
}

function arcSketch(from: Vec2, to: Vec2): Sketch {
  return { ...lineSketch(from, to), outline: { arc: halfCircle(from, to) } };
}

export function rectangleTool(workspace: Workspace): Tool {
  return {
    press: (pointer) => sketchGesture(workspace, pointer, rectangleSketch, false),
    overlay: (hover) => hoverMark(workspace, hover),
    keyStroke: KEY_STROKE,
  };
}

/** A circle is dragged out from its centre, and an arc from end to end. Alt swaps the two. */
export function circleTool(workspace: Workspace): Tool {
  const sketchOf = (from: Vec2, to: Vec2, { alt }: Pointer): Sketch =>
    (workspace.toolDefaults.curve === 'arc') === alt ? circleSketch(from, to) : arcSketch(from, to);
  return {
    press: (pointer) => sketchGesture(workspace, pointer, sketchOf),
    overlay: (hover) => hoverMark(workspace, hover),
    keyStroke: [
      [0, 0],
      [80, 0],
    ],
  };
}
