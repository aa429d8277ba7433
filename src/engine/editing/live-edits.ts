import type { DocDrain, DocLink, DocWall, Id } from '../../scene/doc.ts';
import type { Edit } from '../../scene/edit.ts';
import { LIMITS } from '../../scene/limits.ts';
import type { Settings } from '../../scene/types.ts';
import type { Environment } from '../base/environment.ts';
import type { Notices } from '../base/notices.ts';
import { BODY, GONE, NONE, RADIUS } from '../bodies/balls.ts';
import type { Pose } from '../bodies/course.ts';
import type { Links } from '../bodies/links.ts';
import type { Drains } from '../collision/drains.ts';
import { admit } from '../machines/arrivals.ts';
import type { Emitters } from '../machines/emitters.ts';
import type { Timers } from '../machines/timers.ts';
import type { Agenda } from '../schedule/agenda.ts';
import { type BallEditParts, changeBall } from './ball-edits.ts';
import type { Steering } from './steering.ts';
import type { WallEdits } from './wall-edits.ts';

export interface EditParts extends BallEditParts {
  readonly links: Links;
  readonly agenda: Agenda;
  readonly timers: Timers;
  readonly steering: Steering;
  readonly environment: Environment;
  readonly notices: Notices;
  readonly drains: Drains;

  readonly emitters: Emitters;
  readonly wallEdits: WallEdits;
}

/** An edit with the parts that only a program has, as it has no document to go back to. */
export interface LiveEdit extends Edit {
  /** A wall with new fields. If it is drawn afresh, it lies as given, wherever it had moved to. */
  readonly redraw?: { readonly wall: DocWall; readonly isAfresh: boolean };
  /** A link with a known id replaces the old one. */
  readonly putLinks?: readonly DocLink[];
  readonly steer?: { readonly id: Id; readonly to: Pose; readonly seconds: number };
}

/** Applies an edit between two events. */
export function applyEdit(parts: EditParts, edit: LiveEdit): void {
  const { balls, roster, wallEdits, grip } = parts;
  roster.noteIds([edit.addBalls, edit.putWalls, edit.links, edit.putLinks]);
  if (edit.settings) configure(parts, edit.settings);
  for (const id of edit.remove ?? []) {
    if (parts.walls.find(id) === undefined && balls.find(id) !== NONE)
      roster.remove(balls.find(id), null);
    const link = parts.links.byId.get(id);
    if (link) roster.removeLink(link);
    grip.held.delete(id);
    parts.machines.forgetWall(id);
  }
  wallEdits.remove(edit.remove ?? []);
  const changes = (edit.changeBalls ?? []).filter(({ id }) => balls.find(id) !== NONE);
  if (edit.putWalls?.length) {
    const carried = changes.filter(({ position }) => position).map(({ id }) => balls.find(id));
    wallEdits.put(edit.putWalls, new Set(carried));
    for (const { id } of edit.putWalls) parts.machines.changed.delete(id);
    // A broken wall that is edited is whole again.
    parts.machines.broken = parts.machines.broken.filter((id) => !parts.walls.find(id));
  }
  for (const change of changes)
    changeBall(parts, balls.find(change.id), change, wallEdits.displacement);
  wallEdits.finish();
  if (edit.redraw) redraw(parts, edit.redraw.wall, edit.redraw.isAfresh);
  if (edit.steer) parts.steering.steer(edit.steer.id, edit.steer.to, edit.steer.seconds);
  if (edit.grip) grip.change(edit.grip);
  grip.isDue = grip.held.size > 0;
  if (edit.addBalls) {
    const room = Math.max(0, LIMITS.balls - balls.living);
    if (edit.addBalls.length > room)
      parts.notices.tell(`There is room for only ${LIMITS.balls} balls.`);
    admit(parts, edit.addBalls.slice(0, room));
  }
  if (edit.links) setLinks(parts, edit.links);
  for (const link of edit.putLinks ?? []) roster.putLink(link);
  if (edit.emitters) parts.emitters.set(edit.emitters);
  if (edit.drains) setDrains(parts, edit.drains);
  roster.closeUp();
}

/** New rules count their hits from nothing, and a new look disturbs no ball. */
function redraw({ walls, wallEdits, machines }: EditParts, wall: DocWall, isAfresh: boolean): void {
  const old = walls.find(wall.id);
  if (!old) return;
  const { color, pitch, locked } = wall;
  if (old.wall.rules !== wall.rules) {
    old.hits = 0;
    machines.tallies.delete(wall.id);
  }
  const keys = Object.keys({ ...old.drawn, ...wall }) as (keyof DocWall)[];
  const isLook = (key: string): boolean =>
    key === 'pitch' || key === 'locked' || (key === 'color' && !wall.passOwnColor);
  if (isAfresh || keys.some((key) => !isLook(key) && wall[key] !== old.drawn[key]))
    wallEdits.redraw(wall, isAfresh);
  else old.change({ color, pitch, locked });
}

function setLinks({ links, roster }: EditParts, list: readonly DocLink[]): void {
  const kept = new Set(list.map(({ id }) => id));
  for (const [id, body] of links.byId) if (!kept.has(id)) roster.removeLink(body);
  for (const link of list) roster.putLink(link);
  links.reorder(list);
}

function setDrains({ drains, agenda }: EditParts, list: readonly DocDrain[]): void {
  const { grid } = agenda;
  for (const { position, radius } of [...drains.list, ...list]) {
    grid.collectInSquare(...position, radius, NONE);
    for (const ball of grid.found.save()) agenda.invalidate(ball);
  }
  drains.set(list);
}

function configure(parts: EditParts, settings: Settings): void {
  const { balls, environment, membership, depenetration } = parts;
  const { settings: old, gravityX, gravityY, ballCollisions, isSwept } = environment;
  const drag = (): string =>
    `${[environment.airDensity, environment.airViscosity, environment.tableFriction]}`;
  const oldDrag = drag();
  environment.configure(settings);
  parts.timers.configure();
  const isSameGravity = gravityX === environment.gravityX && gravityY === environment.gravityY;
  const isSameMethod =
    ballCollisions === environment.ballCollisions && isSwept === environment.isSwept;
  const isSameDrag = drag() === oldDrag;
  if (isSameGravity && isSameMethod && isSameDrag) return;
  // The balls must get to the present under the old forces.
  environment.configure(old);
  eachBall(parts, (ball) => parts.roster.disturb(ball));
  environment.configure(settings);
  balls.setGravity(settings.gravity);
  if (!isSameMethod) depenetration.dismiss();
  eachBall(parts, (ball) => {
    balls.fall(ball);
    if (!isSameDrag) parts.islands.members.drag.fill(0, 2 * ball, 2 * ball + 2);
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
