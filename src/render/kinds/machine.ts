import { bodyRadius, machineShapes } from '../../editor/machines.ts';
import type { Shape, ShapeStyle } from '../../geometry/shapes.ts';
import type { DocDrain, DocEmitter, Id } from '../../scene/doc.ts';
import { keepLast } from '../keep-last.ts';
import { ShapeLayer } from '../layers/shapes.ts';
import type { Layer } from '../picture.ts';

/** How far a selected machine's ring stands off, in pixels. */
const RING_GAP = 5;

/** `scale` is in pixels per metre. */
function machineMarks(
  machines: readonly (DocEmitter | DocDrain)[] | undefined,
  selection: ReadonlySet<Id>,
  scale: number,
): Shape[] {
  return (machines ?? []).flatMap((machine) => {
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

/** Emitters and drains are drawn as the shapes by which the editor takes hold of them. */
export function machineLayer(kind: 'emitters' | 'drains'): Layer {
  const [shapes, marks] = [new ShapeLayer(), keepLast(machineMarks)];
  return (brush, view, { doc, selection }): void =>
    shapes.draw(brush, view, marks(doc[kind], selection, view.camera.scale));
}
