import type { Shape } from '../../geometry/shapes.ts';
import { shownDoc } from '../../store/state.ts';
import type { Lens } from '../../worker/frame.ts';
import { editor, sim, store } from '../app.ts';
import { collisionShapes } from './explain/collision-shapes.ts';
import { lensShapes } from './explain/lens-shapes.ts';
import { consideredShapes, pathShapes, velocityShapes } from './explain/overlay-shapes.ts';
import { shownWall } from './explain/shown-wall.ts';
import { lab } from './lab.ts';
import { measureShapes } from './measure/measure-shapes.ts';

/** A ball dragged at time 0 reloads the run at each move, and the lens must not blink meanwhile. */
let lens: Lens | null = null;

/** All that explaining and measuring draw over the scene. */
export function labShapes(): Shape[] {
  if (store.getState().studio) return [];
  const state = lab.getState();
  const { tab, overlays, stop, impact } = state;
  const { frame } = sim;
  const { camera } = editor;
  if (frame) lens = frame.lens;
  const isStopped = frame && stop && tab === 'explain';
  return [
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
