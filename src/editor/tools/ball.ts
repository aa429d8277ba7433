import type { Shape } from '../../geometry/shapes.ts';
import type { Vec2 } from '../../geometry/vec.ts';
import { someDirection, TOP_SPEED } from '../ball-values.ts';
import { formatNumber } from '../numbers.ts';
import { putObjects } from '../objects.ts';
import { snapDirection, snapToGrid } from '../snap.ts';
import { newBall, newBallValues } from '../tool-defaults.ts';
import { add, angleOf, length, polar, scale, subtract } from '../vectors.ts';
import type { Workspace } from '../workspace.ts';
import { captionAt, degrees } from './sketch.ts';
import type { Gesture, Tool } from './tool.ts';

/** A velocity is drawn as the way that it covers in this many seconds. */
export const ARROW_SECONDS = 1 / 3;

export function velocityCaption(velocity: Vec2): string {
  return `${formatNumber(length(velocity))} m/s · ${degrees(angleOf(velocity))}`;
}

/** A press that places something. A drag gives it the velocity of the arrow that it draws. */
export function throwGesture(
  position: Vec2,
  ghost: (velocity?: Vec2) => Shape[],
  place: (velocity?: Vec2) => void,
): Gesture {
  let velocity: Vec2 | undefined;
  return {
    click: () => place(),
    drag({ world, shift }): void {
      const arrow = subtract(world, position);
      velocity = scale(shift ? snapDirection(arrow) : arrow, 1 / ARROW_SECONDS);
    },
    release: () => place(velocity),
    overlay(): Shape[] {
      if (!velocity) return ghost();
      const to = add(position, scale(velocity, ARROW_SECONDS));
      return [
        ...ghost(velocity),
        { kind: 'arrow', from: position, to, width: 2 },
        captionAt(to, velocityCaption(velocity)),
      ];
    },
  };
}

/** A click places a ball with the sliders' speed and radius. A drag throws it along the arrow. */
export function ballTool(workspace: Workspace): Tool {
  const ghost = (center: Vec2, opacity: number): Shape => {
    const { radius } = newBallValues(workspace.doc, workspace.toolDefaults);
    return { kind: 'circle', center, radius, fill: true, opacity };
  };

  function place(position: Vec2, thrown?: Vec2): void {
    const id = workspace.newId();
    const values = newBallValues(workspace.doc, workspace.toolDefaults);
    const velocity = thrown ?? polar(Math.min(values.speed, TOP_SPEED), someDirection(id));
    const balls = [{ ...newBall(values, position, velocity), id }];
    workspace.commit(putObjects(workspace.doc, { balls }));
  }

  return {
    press(press): Gesture {
      const position = snapToGrid(workspace, press, press.world);
      return throwGesture(
        position,
        () => [ghost(position, 1)],
        (thrown) => place(position, thrown),
      );
    },
    overlay: (hover) => (hover ? [ghost(snapToGrid(workspace, hover, hover.world), 0.5)] : []),
    keyStroke: [[0, 0]],
  };
}
