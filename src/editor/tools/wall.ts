import type { Shape } from '../../geometry/shapes.ts';
import { distance, type Vec2 } from '../../geometry/vec.ts';
import type { Id } from '../../scene/doc.ts';
import { putObjects } from '../objects.ts';
import { type Snapped, snap } from '../snap.ts';
import { samePoint } from '../vectors.ts';
import type { Workspace } from '../workspace.ts';
import { hoverMark, lineSketch, sketchGesture, sketchShapes } from './sketch.ts';
import type { Gesture, Pointer, Tool } from './tool.ts';

interface Chain {
  readonly id: Id;
  readonly points: readonly Vec2[];
}

/** A drag draws one straight wall. Clicks chain a polyline, which is real from its second point. */
export function wallTool(workspace: Workspace): Tool {
  let chain: Chain | null = null;

  function aim({ points }: Chain, pointer: Pointer): Snapped {
    return snap(workspace, pointer, { from: points[points.length - 1] });
  }

  function put({ id, points }: Chain, closed: boolean): boolean {
    const walls = [{ points, closed, ...workspace.toolDefaults.wall, id }];
    return workspace.commit(putObjects(workspace.doc, { walls }), { mergeKey: `chain ${id}` });
  }

  /** The chain after one more click, or null if that ends it. */
  function extend(open: Chain, pointer: Pointer): Chain | null {
    const { id, points } = open;
    const { point } = aim(open, pointer);
    if (distance(pointer.world, points[points.length - 1]) < pointer.reach / 2) return null;
    if (samePoint(point, points[points.length - 1])) return null;
    if (samePoint(point, points[0])) {
      if (points.length > 2) put(open, true);
      return null;
    }
    const longer = { id, points: [...points, point] };
    return put(longer, false) ? longer : open;
  }

  function click(pointer: Pointer): void {
    if (chain) chain = extend(chain, pointer);
    else if (!pointer.double) {
      chain = { id: workspace.newId(), points: [snap(workspace, pointer).point] };
    }
  }

  function overlay(hover: Pointer | null): Shape[] {
    if (!chain) return hoverMark(workspace, hover);
    const last = chain.points[chain.points.length - 1];
    const end = hover && aim(chain, hover);
    const band = end ? sketchShapes(workspace, lineSketch(last, end.point), end) : [];
    return [...band, { kind: 'dot', at: last, size: 4.5 }];
  }

  return {
    press(press): Gesture {
      const line = sketchGesture(workspace, press, lineSketch);
      const open = chain;
      let last = press;
      // Clicks made in a hurry slide a little, and must not break the chain.
      const slid = (): boolean => !!chain && distance(press.world, last.world) < 1.5 * press.reach;
      return {
        click: () => click(press),
        drag(pointer): void {
          last = pointer;
          if (!slid()) chain = null;
          line.drag?.(pointer);
        },
        release: () => (slid() ? click(press) : line.release?.()),
        cancel(): void {
          chain = open;
        },
        overlay: () => (chain ? overlay(press) : (line.overlay?.() ?? [])),
      };
    },
    overlay,
    get unfinished(): boolean {
      return chain !== null;
    },
    finish(): void {
      chain = null;
    },
    keyStroke: [
      [-80, 0],
      [80, 0],
    ],
  };
}
