import { bodyRadius, machineShapes } from '../../editor/machines.ts';
import { machinesOf, type Objects } from '../../editor/objects.ts';
import type { Shape, ShapeStyle } from '../../geometry/shapes.ts';
import type { Id } from '../../scene/doc.ts';

/** How far a selected machine's ring stands off, in pixels. */
const RING_GAP = 5;

/** Emitters and drains, as shapes. `scale` is in pixels per metre. */
export function machineMarks(objects: Objects, selection: ReadonlySet<Id>, scale: number): Shape[] {
  return machinesOf(objects).flatMap((machine) => {
    const color = (machine.color ?? 'muted') as ShapeStyle['color'];
    const shapes = machineShapes(machine, scale, { color });
    if (!selection.has(machine.id)) return shapes;
    const radius = bodyRadius(machine) + RING_GAP / scale;
    return [
      { kind: 'circle', center: machine.position, radius, width: 4, opacity: 0.4 },
      ...shapes,
    ];
  });
}
