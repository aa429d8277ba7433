import type { Shape } from '../../geometry/shapes.ts';
import { themeFor } from '../../render/theme.ts';
import { shownDoc } from '../../store/state.ts';
import type { Lens } from '../../worker/frame.ts';
import { editor, sim, store } from '../app.ts';
import { currentTheme } from '../theme.ts';
import { collisionShapes } from './explain/collision-shapes.ts';
import { lensShapes } from './explain/lens-shapes.ts';
import {
  consideredShapes,
  pathShapes,
  strobeShapes,
  velocityShapes,
} from './explain/overlay-shapes.ts';
import { shownWall } from './explain/shown-wall.ts';
import { ForceArrows } from './force-shapes.ts';
import { lab } from './lab.ts';
import { measureShapes } from './measure/measure-shapes.ts';

/** A ball dragged at time 0 reloads the run at each move, and the lens must not blink meanwhile. */
let lens: Lens | null = null;

const arrows = new ForceArrows();

/** All that explaining and measuring draw over the scene. A picture to keep has just the physics. */
export function labShapes(isToKeep = false): Shape[] {
  if (store.getState().studio) return [];
  const state = lab.getState();
  const { tab, overlays, stop, impact } = state;
  const { frame } = sim;
  const { camera } = editor;
  if (frame) lens = frame.lens;
  const isStopped = frame && stop && tab === 'explain';
  const { doc, opened } = store.getState();
  const physics = [
    ...strobeShapes(frame?.strobe ?? [], themeFor(currentTheme(), doc.look?.background)),
    ...(lens && overlays.includes('forces') ? arrows.shapes(lens, camera, opened) : []),
  ];
  if (isToKeep) return physics;
  return [
    ...physics,
    ...(lens && overlays.includes('considered') ? consideredShapes(lens) : []),
    ...(lens && overlays.includes('path') ? pathShapes(lens) : []),
    ...(frame && !isStopped && overlays.includes('velocities')
      ? velocityShapes(frame.balls, editor.doc, camera)
      : []),
    ...(tab === null ? [] : measureShapes(state, shownDoc(store.getState()), frame)),
    ...(isStopped
      ? collisionShapes(stop, impact, shownWall(stop.impacts[impact].wall), frame.balls, camera)
      : []),
    ...(lens && tab && !isStopped && overlays.includes('lens')
      ? lensShapes(lens, shownWall(lens.nearestWall), camera)
      : []),
  ];
}
