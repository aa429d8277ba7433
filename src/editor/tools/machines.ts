import type { Shape } from '../../geometry/shapes.ts';
import { clamp, distance, type Vec2 } from '../../geometry/vec.ts';
import { checkEmitter } from '../../scene/check.ts';
import type { DocDrain, DocEmitter } from '../../scene/doc.ts';
import { EMITTER_FIELDS } from '../../scene/kinds/emitter.ts';
import type { Drain, Emitter } from '../../scene/machines.ts';
import { BALL_RANGES } from '../ball-values.ts';
import { valuesFor } from '../controls.ts';
import { bodyRadius, machineShapes } from '../machines.ts';
import { putObjects } from '../objects.ts';
import { snapToGrid } from '../snap.ts';
import { newBallValues } from '../tool-defaults.ts';
import { add, angleOf, DEGREE, length, ORIGIN, polar } from '../vectors.ts';
import type { Workspace } from '../workspace.ts';
import { throwGesture } from './ball.ts';
import { arrowHandle, type Handle } from './handles.ts';
import { captionAt, metres } from './sketch.ts';
import type { Gesture, Pointer, Tool } from './tool.ts';

/** Enough that its balls do not all bounce straight back into it. */
const NEW_SPREAD = 20 * DEGREE;
const NEW_DRAIN_PIXELS = 36;

function ghostOf({ camera }: Workspace, machine: Emitter | Drain, opacity = 1): Shape[] {
  return machineShapes(machine, camera.scale, { opacity });
}

function placeOf(workspace: Workspace, pointer: Pointer): Vec2 {
  return snapToGrid(workspace, pointer, pointer.world);
}

/** A click places an emitter of balls like those the sliders show. A drag aims it. */
export function emitterTool(workspace: Workspace): Tool {
  const emitterAt = (position: Vec2, thrown?: Vec2): Emitter => ({
    ...checkEmitter({ position: ORIGIN, spread: NEW_SPREAD }),
    ...valuesFor(EMITTER_FIELDS, newBallValues(workspace.doc, workspace.toolDefaults)),
    ...(thrown && { speed: length(thrown), direction: angleOf(thrown) }),
    position,
  });
  return {
    press(press): Gesture {
      const position = placeOf(workspace, press);
      return throwGesture(
        position,
        (thrown) => ghostOf(workspace, emitterAt(position, thrown)),
        (thrown) => {
          const emitters = [{ ...emitterAt(position, thrown), id: workspace.newId() }];
          workspace.commit(putObjects(workspace.doc, { emitters }));
        },
      );
    },
    overlay: (hover) =>
      hover ? ghostOf(workspace, emitterAt(placeOf(workspace, hover)), 0.5) : [],
    keyStroke: [[0, 0]],
  };
}

function reachingTo<T extends Drain>(drain: T, point: Vec2): T {
  return { ...drain, radius: clamp(distance(drain.position, point), ...BALL_RANGES.radius) };
}

function radiusCaption(at: Vec2, { radius }: Drain): Shape {
  return captionAt(at, `radius ${metres(radius)}`);
}

/** A click places a drain, and a drag draws one out from its centre. */
export function drainTool(workspace: Workspace): Tool {
  const drainAt = (pointer: Pointer): Drain => ({
    position: placeOf(workspace, pointer),
    radius: clamp(
      Number((NEW_DRAIN_PIXELS / workspace.camera.scale).toPrecision(2)),
      ...BALL_RANGES.radius,
    ),
  });
  return {
    press(press): Gesture {
      let drain = drainAt(press);
      let captions: Shape[] = [];
      const place = (): void => {
        const drains = [{ ...drain, id: workspace.newId() }];
        workspace.commit(putObjects(workspace.doc, { drains }));
      };
      return {
        click: place,
        drag(pointer): void {
          drain = reachingTo(drain, placeOf(workspace, pointer));
          captions = [radiusCaption(pointer.world, drain)];
        },
        release: place,
        overlay: () => [...ghostOf(workspace, drain), ...captions],
      };
    },
    overlay: (hover) => (hover ? ghostOf(workspace, drainAt(hover), 0.5) : []),
    keyStroke: [[0, 0]],
  };
}

function aimHandle(workspace: Workspace, emitter: DocEmitter): Handle {
  const { position, speed, direction } = emitter;
  const body = { position, velocity: polar(speed, direction), radius: bodyRadius(emitter) };
  const aim = (velocity: Vec2, angle: number): void => {
    const emitters = [{ ...emitter, speed: length(velocity), direction: angle }];
    workspace.preview(putObjects(workspace.doc, { emitters }));
  };
  return arrowHandle(workspace, body, aim, direction);
}

function rimHandle(workspace: Workspace, drain: DocDrain): Handle {
  const at = add(drain.position, [drain.radius, 0]);
  function press(): Gesture {
    let shapes: Shape[] = [];
    return {
      drag(pointer): void {
        const sized = reachingTo(drain, placeOf(workspace, pointer));
        workspace.preview(putObjects(workspace.doc, { drains: [sized] }));
        shapes = [radiusCaption(pointer.world, sized)];
      },
      overlay: () => shapes,
    };
  }
  return { at, cursor: 'ew-resize', shapes: [{ kind: 'handle', at }], press };
}

/** An emitter is aimed by an arrow, and a drain is sized by its rim. */
export function machineHandle(workspace: Workspace, machine: DocEmitter | DocDrain): Handle {
  return 'rate' in machine ? aimHandle(workspace, machine) : rimHandle(workspace, machine);
}
