import type { Shape } from '../../geometry/shapes.ts';
import { distance, type Vec2 } from '../../geometry/vec.ts';
import type { Doc } from '../../scene/doc.ts';
import { selected, withNewIds } from '../actions.ts';
import { copiesOf, takeHold } from '../holding.ts';
import { countOf, idsOf, machinesOf, type Objects, putObjects, unlocked } from '../objects.ts';
import { asSeen, grab } from '../present.ts';
import { endsOf, nearestEnd, snapDirection, snapMark, snapToGrid } from '../snap.ts';
import { add, ORIGIN, samePoint, subtract } from '../vectors.ts';
import type { Workspace } from '../workspace.ts';
import type { Gesture, Pointer } from './tool.ts';

/** Only so many of the moved ends, those nearest the hand, look for an end to join. */
const MOST_ANCHORS = 8;

function anchorsOf(objects: Objects, hand: Vec2): { ends: Vec2[]; grid: Vec2 } {
  const { walls, balls, notes, links = [] } = objects;
  const ends = walls
    .flatMap(endsOf)
    .sort((a, b) => distance(a, hand) - distance(b, hand))
    .slice(0, MOST_ANCHORS);
  const centers = [
    ...walls.flatMap((wall) => ('arc' in wall ? [wall.arc.center] : [])),
    ...links.flatMap(({ to }) => (typeof to === 'number' ? [] : [to])),
  ];
  return {
    ends,
    grid:
      ends[0] ?? centers[0] ?? (balls[0] ?? machinesOf(objects)[0] ?? notes[0])?.position ?? hand,
  };
}

/** Drags the selection, or a copy of it if Alt is held when the drag begins. */
export function moveGesture(workspace: Workspace, press: Pointer): Gesture {
  const originals = unlocked(selected(workspace));
  const { ends, grid } = anchorsOf(asSeen(originals, workspace.present), press.world);
  // A lone ball comes back under the hand that caught it. A group is taken as it lies when it moves.
  let place = countOf(originals) === 1 ? takeHold(workspace, originals) : null;
  let begun = false;
  let marks: Shape[] = [];

  function shiftTo(pointer: Pointer): Vec2 {
    const free = subtract(pointer.world, press.world);
    marks = [];
    if (pointer.shift) return snapDirection(free);
    for (const end of pointer.mod ? [] : ends) {
      const options = { except: workspace.selection };
      const point = nearestEnd(workspace, add(end, free), pointer.reach, options);
      if (!point) continue;
      marks = snapMark({ point, joined: true });
      return subtract(point, end);
    }
    return subtract(snapToGrid(workspace, pointer, add(grid, free)), grid);
  }

  return {
    drag(pointer): void {
      const shift = shiftTo(pointer);
      // Snapping may hold the selection where it is, and that is no edit.
      if (!begun && samePoint(shift, ORIGIN)) return;
      const isCopying = !begun && pointer.alt;
      const copies = isCopying && withNewIds(workspace, copiesOf(workspace, originals));
      begun = true;
      if (copies) {
        const placeCopies = grab(copies, null);
        place = (transform): Doc => putObjects(workspace.doc, placeCopies(transform));
        workspace.grip(copies.balls.map(({ id }) => id));
        // They set out from their originals, so that walls stop them too.
        workspace.preview(putObjects(workspace.doc, copies));
      }
      place ??= takeHold(workspace, originals);
      workspace.preview(place({ shift }));
      if (copies) workspace.select(idsOf(copies));
    },
    overlay: () => marks,
    cursor: 'move',
  };
}
