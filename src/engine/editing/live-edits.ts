import type { Edit } from '../../scene/edit.ts';
import { LIMITS } from '../../scene/limits.ts';
import type { Settings } from '../../scene/types.ts';
import type { Environment } from '../base/environment.ts';
import type { Notices } from '../base/notices.ts';
import { BODY, GONE, NONE, RADIUS } from '../bodies/balls.ts';
import type { Walls } from '../bodies/walls.ts';
import type { Drains } from '../collision/drains.ts';
import type { Emitters } from '../machines/emitters.ts';
import type { Machines } from '../machines/machines.ts';
import { type BallEditParts, changeBall } from './ball-edits.ts';
import type { WallEdits } from './wall-edits.ts';

export interface EditParts extends BallEditParts {
  readonly walls: Walls;
  readonly environment: Environment;
  readonly notices: Notices;
  readonly drains: Drains;
  readonly machines: Machines;
  readonly emitters: Emitters;
  readonly wallEdits: WallEdits;
}

/** Applies an edit between two events. */
export function applyEdit(parts: EditParts, edit: Edit): void {
  const { balls, roster, wallEdits, grip } = parts;
  roster.noteIds([edit.addBalls, edit.putWalls]);
  if (edit.settings) configure(parts, edit.settings);
  for (const id of edit.remove ?? []) {
    if (parts.walls.find(id) === undefined && balls.find(id) !== NONE)
      roster.remove(balls.find(id), null);
    grip.held.delete(id);
  }
  wallEdits.remove(edit.remove ?? []);
  const changes = (edit.changeBalls ?? []).filter(({ id }) => balls.find(id) !== NONE);
  if (edit.putWalls?.length) {
    const carried = changes.filter(({ position }) => position).map(({ id }) => balls.find(id));
    wallEdits.put(edit.putWalls, new Set(carried));
    // A broken wall that is edited is whole again.
    parts.machines.broken = parts.machines.broken.filter((id) => !parts.walls.find(id));
  }
  for (const change of changes)
    changeBall(parts, balls.find(change.id), change, wallEdits.displacement);
  wallEdits.finish();
  if (edit.grip) grip.change(edit.grip);
  grip.isDue = grip.held.size > 0;
  if (edit.addBalls) {
    const room = Math.max(0, LIMITS.balls - balls.living);
    if (edit.addBalls.length > room)
      parts.notices.tell(`There is room for only ${LIMITS.balls} balls.`);
    roster.add(edit.addBalls.slice(0, room));
  }
  if (edit.emitters) parts.emitters.set(edit.emitters);
  if (edit.drains) {
    parts.drains.set(edit.drains);
    eachBall(parts, (ball) => roster.disturb(ball));
  }
  roster.closeUp();
}

function configure(parts: EditParts, settings: Settings): void {
  const { balls, environment, membership, depenetration } = parts;
  const { gravityX, gravityY, ballCollisions, isSwept } = environment;
  environment.configure(settings);
  const isSameGravity = gravityX === environment.gravityX && gravityY === environment.gravityY;
  const isSameMethod =
    ballCollisions === environment.ballCollisions && isSwept === environment.isSwept;
  if (isSameGravity && isSameMethod) return;
  // The balls must get to the present under the old gravity.
  environment.configure({ ...settings, gravity: [gravityX, gravityY] });
  eachBall(parts, (ball) => parts.roster.disturb(ball));
  environment.configure(settings);
  balls.setGravity(settings.gravity);
  if (!isSameMethod) depenetration.dismiss();
  eachBall(parts, (ball) => {
    balls.fall(ball);
    const island = parts.islands.of(ball);
    if (island !== null) island.state.isUntidy = true;
    if (isSameMethod) return;
    membership.release(ball);
    balls.setRadius(ball, balls.body[BODY * ball + RADIUS]);
    balls.isSqueezed[ball] = 0;
    depenetration.suspect(ball);
  });
}

function eachBall({ balls }: EditParts, visit: (ball: number) => void): void {
  for (let ball = 0; ball < balls.count; ball++) if (balls.mode[ball] !== GONE) visit(ball);
}
