/* Moves the page's view with what the scene follows. It is loaded by the first scene that does. */

import { type Box, boxAround, centerOf, sizeOf } from '../../editor/box.ts';
import { freeArea, pan } from '../../editor/camera.ts';
import { scale, subtract, type Vec2 } from '../../geometry/vec.ts';
import { type Camera, toScreen } from '../../geometry/view.ts';
import { centerOn } from '../../replay/follower.ts';
import type { State } from '../../store/state.ts';
import { editor, input, sim, store } from '../app.ts';
import { shownPart } from './video/framing.ts';

/** Of the way by which the user has moved a playing view, the share that is left after a frame. */
const SLACK_KEPT = 0.9;

/** The video's frame on screen, while there is one. */
let guide: Box | null = null;
/** The camera that following last gave, and how far it was left from its goal, in pixels. */
let placed: Camera | null = null;
let slack: Vec2 = [0, 0];
/** What the last frame was, so that one which only answers an edit leaves a paused view alone. */
let followed = '';

function windowOf({ width, height }: Camera): Box {
  return boxAround([
    [0, 0],
    [width, height],
  ]);
}

/** How far the picture must move, in pixels, to be where following wants it. */
function wayToGoal(): Vec2 | null {
  const { camera, insets, studio, history } = store.getState();
  const [{ follow }, focus] = [editor.doc, sim.frame?.focus];
  if (!follow || !focus) return null;
  const area = guide ?? (studio ? windowOf(camera) : freeArea(camera, insets));
  const home = centerOf(shownPart(history.committed, editor.measureNote));
  const center = centerOn(focus, follow, home, scale(sizeOf(area), 1 / camera.scale));
  const [across, down] = subtract(centerOf(area), toScreen(camera, center));
  return [follow.axes === 'y' ? 0 : across, follow.axes === 'x' ? 0 : down];
}

function place(isGliding: boolean): void {
  const way = wayToGoal();
  if (!way) return;
  if (!isGliding) slack = [0, 0];
  else slack = scale(editor.camera === placed ? slack : way, SLACK_KEPT);
  placed = pan(editor.camera, subtract(way, slack));
  editor.setCamera(placed);
}

/** Whether it was following, and not the user, that gave this camera. */
export function isFollowing(camera: Camera): boolean {
  return camera === placed;
}

export function followWithin(frame: Box | null): void {
  guide = frame;
  place(false);
}

function onFrame(): void {
  const { doc, opened, studio, noteDraft } = store.getState();
  if (!doc.follow || !sim.frame?.focus) followed = '';
  // The world holds still under a hand that is drawing.
  else if (studio || !(input.pressed || noteDraft)) {
    const [before, now] = [followed, JSON.stringify([opened, sim.frame.time, sim.frame.focus])];
    followed = now;
    if (now !== before) place(sim.playing && !studio && sim.frame.time > 0);
  }
}

sim.onFrame(onFrame);
onFrame();

/** Following ends the fit, so across its axis the view must keep up with panels that come and go. */
function keepInRoom(now: State, before: State): void {
  const axes = now.doc.follow?.axes;
  if ((axes !== 'x' && axes !== 'y') || now.studio || before.studio || editor.isFitted) return;
  const offCenter = ({ camera, insets }: State): Vec2 =>
    subtract(centerOf(freeArea(camera, insets)), centerOf(windowOf(camera)));
  const [across, down] = subtract(offCenter(now), offCenter(before));
  editor.setCamera(pan(now.camera, axes === 'y' ? [across, 0] : [0, down]));
}

store.subscribe((now, before) => {
  const { camera, studio, doc, insets } = now;
  if (insets !== before.insets) keepInRoom(now, before);
  // A presentation and a video's frame show what will be filmed, wherever the view is dragged.
  const isDragged = studio && camera !== before.camera && camera !== placed;
  if (isDragged || doc.follow?.axes !== before.doc.follow?.axes) queueMicrotask(() => place(false));
});
