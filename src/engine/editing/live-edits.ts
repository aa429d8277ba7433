import { distance, norm } from '../../geometry/vec.ts';
import type { DocWall, Id } from '../../scene/doc.ts';
import type { BallChange, Edit } from '../../scene/edit.ts';
import { LIMITS } from '../../scene/limits.ts';
import { ASLEEP, GLIDING, GONE, HELD, packColor, TANGLED } from '../balls.ts';
import { setEmitters } from '../machines/emitters.ts';
import { wallAsItLies } from '../observe.ts';
import type { State } from '../state.ts';
import { WallBody } from '../walls/walls.ts';
import { changeGrip } from './grip.ts';
import { Plough } from './plough.ts';
import { Slide } from './slide.ts';
import { morphsBetween } from './wall-morph.ts';

/** How many walls may deflect a dragged ball. Round a curve each takes it a little further. */
const DRAG_TURNS = 24;

/** Applies an edit to a world whose step is closed. */
export function applyEdit(state: State, edit: Edit): void {
  const { balls, walls } = state;
  const needsIndex = Boolean(edit.remove?.length || edit.changeBalls?.length || edit.grip);
  const indexOf = new Map<Id, number>();
  for (let ball = 0; needsIndex && ball < balls.count; ball++) indexOf.set(balls.id[ball], ball);

  state.noteIds([edit.addBalls, edit.putWalls]);
  if (edit.settings) state.configure(edit.settings);
  if (!state.settings.ballCollisions) state.pairs.clear();
  for (const id of edit.remove ?? []) {
    const ball = indexOf.get(id);
    if (ball !== undefined) state.removeBall(ball, null);
  }
  walls.remove(edit.remove ?? []);
  if (edit.putWalls?.length) putWalls(state, edit.putWalls);
  const slide = new Slide(state);
  for (const change of edit.changeBalls ?? []) {
    const ball = indexOf.get(change.id);
    if (ball !== undefined && balls.mode[ball] !== GONE) changeBall(state, ball, change, slide);
  }
  if (edit.grip)
    changeGrip(
      state,
      edit.grip.flatMap((id) => indexOf.get(id) ?? []),
    );
  state.dropRemovedBalls();
  const room = Math.max(0, LIMITS.balls - balls.count);
  if ((edit.addBalls?.length ?? 0) > room)
    state.notify(`There is room for only ${LIMITS.balls} balls.`);
  if (edit.addBalls) balls.append(edit.addBalls.slice(0, room), state.clock.now);
  if (edit.emitters) setEmitters(state, edit.emitters);
  if (edit.drains) state.machines.drains.set(edit.drains);
  forgetRemovedPieces(state);
  disturbAll(state);
}

function putWalls(state: State, changed: readonly DocWall[]): void {
  const { walls, clock } = state;
  const moves = changed.map((wall) => {
    const body = new WallBody(wall, clock);
    const old = walls.find(wall.id);
    if (!old) return { body, morphs: [] };
    body.impulse = old.impulse;
    body.hits = old.hits;
    keepPose(old, body);
    return { body, morphs: morphsBetween(wallAsItLies(old), wallAsItLies(body)) };
  });
  const morphs = moves.flatMap((move) => move.morphs);
  if (morphs.length > 0) {
    walls.lift(changed.map((wall) => wall.id));
    new Plough(state, morphs).run();
  }
  walls.put(moves.map((move) => move.body));
  // A broken wall that is edited is whole again.
  state.machines.broken = state.machines.broken.filter((id) => !walls.find(id));
}

/** A moving wall that is edited carries on from where it has got to, not from where it was drawn. */
function keepPose({ mover: old }: WallBody, { mover }: WallBody): void {
  if (!old || !mover) return;
  old.poseNow();
  const phaseShift = (mover.motion.oscillation?.phase ?? 0) - (old.motion.oscillation?.phase ?? 0);
  mover.place(
    [old.x + mover.home[0] - old.home[0], old.y + mover.home[1] - old.home[1]],
    old.angle,
    old.phase + phaseShift,
  );
}

function changeBall(state: State, ball: number, change: BallChange, slide: Slide): void {
  const { balls } = state;
  balls.radius[ball] = change.radius ?? balls.radius[ball];
  balls.mass[ball] = change.mass ?? balls.mass[ball];
  balls.spin[ball] = change.spin ?? balls.spin[ball];
  balls.restitution[ball] = change.restitution ?? balls.restitution[ball];
  balls.friction[ball] = change.friction ?? balls.friction[ball];
  if (change.color !== undefined) balls.color[ball] = packColor(change.color);
  if (change.pitch !== undefined) balls.pitch[ball] = balls.pitchNumber(change.pitch);
  if (change.locked !== undefined) balls.locked[ball] = Number(change.locked);

  // A gripped ball's own velocity waits for its release.
  const [vx, vy] = balls.gripped[ball] ? [balls.gripVx, balls.gripVy] : [balls.vx, balls.vy];
  if (change.velocity) [vx[ball], vy[ball]] = change.velocity;
  if (change.speedFactor !== undefined) {
    const factor = Math.min(change.speedFactor, LIMITS.speed / norm(vx[ball], vy[ball]));
    vx[ball] *= factor;
    vy[ball] *= factor;
  }
  if (change.position && distance(change.position, [balls.x[ball], balls.y[ball]]) > 0) {
    slide.dx = change.position[0] - balls.x[ball];
    slide.dy = change.position[1] - balls.y[ball];
    slide.move(ball, DRAG_TURNS);
    balls.gripX[ball] = balls.x[ball];
    balls.gripY[ball] = balls.y[ball];
  }
  // Its contacts were for the ball that it was. Those that still hold are found again at once.
  if (change.position || change.velocity || change.radius !== undefined) balls.calm[ball] = -1;
}

function forgetRemovedPieces(state: State): void {
  const { walls, supports } = state;
  if (walls.isMostlyRemoved) {
    supports.renumber(null, walls.freshNumbers());
    walls.rebuild();
  } else {
    supports.retain((row) => walls.has(supports.other[row]));
  }
}

/** Whatever lay still may have lost its support or gained an overlap, and must look again. */
function disturbAll(state: State): void {
  const { balls, pairs, supports, clock } = state;
  const isUnchanged = (ball: number): boolean => balls.calm[ball] >= 0;
  pairs.retain((row) => isUnchanged(pairs.ball[row]) && isUnchanged(pairs.other[row]));
  supports.retain((row) => isUnchanged(supports.ball[row]));
  for (let ball = 0; ball < balls.count; ball++) {
    if (balls.mode[ball] === ASLEEP) balls.mode[ball] = HELD;
    if (balls.mode[ball] === GLIDING) balls.release(ball);
    balls.clock[ball] = clock.now;
    balls.calm[ball] = 0;
    balls.tangled[ball] = TANGLED;
  }
}
