/*
 * What is saved is what was seen. The document says where balls start, and the user moves walls
 * about the balls as they are now, so an edit can leave a start on the wrong side of a wall. Such
 * starts are mended here. All others stay: a ramp that is drawn or moved never changes where the
 * marbles set out from.
 */

import { distance, type Vec2 } from '../geometry/vec.ts';
import type { Doc, DocBall, Id } from '../scene/doc.ts';
import { Comparison, type Sight } from './comparison.ts';
import { crowdOf } from './crowd.ts';
import { withLinksHeld } from './linkage.ts';
import { byId, putObjects } from './objects.ts';
import { isLoop, outlineOf } from './outlines.ts';
import { posedWall, standingWalls, unposePoint } from './present.ts';
import { carrier, isCarrier, misfits, movesBetween } from './wall-moves.ts';

function withStarts(doc: Doc, starts: ReadonlyMap<Id, Vec2>): Doc {
  if (starts.size === 0) return doc;
  const balls = doc.balls.flatMap((ball) => {
    const position = starts.get(ball.id);
    return position ? [{ ...ball, position }] : [];
  });
  return putObjects(doc, { balls });
}

/** The balls of `before` that an edit has left where they started. */
function leftAlone(before: Doc, after: Doc): readonly DocBall[] {
  if (before.balls === after.balls) return after.balls;
  const old = byId(before.balls);
  return after.balls.filter(({ id, position }) => old.get(id)?.position === position);
}

/**
 * A closed wall that is moved off any of its balls' starts takes them all along, so a rack stays a
 * rack. This needs no word from the run, and so is done before the edit is first saved.
 */
export function withStartsCarried(before: Doc, after: Doc): Doc {
  const balls = leftAlone(before, after);
  if (balls.length === 0) return after;
  const starts = new Map<Id, Vec2>();
  for (const { chain, from, to } of movesBetween(before, after).filter(isCarrier)) {
    const held = crowdOf(balls).inside(from);
    if (held.size === 0 || misfits(held, crowdOf(balls), chain).length === 0) continue;
    const carry = carrier(from, to);
    for (const id of held) starts.set(id, carry((byId(balls).get(id) as DocBall).position));
  }
  return withLinksHeld(withStarts(after, starts), [...starts.keys()]);
}

/** False for most edits, such as a colour or a speed, which then need no word from the run. */
export function mayMisplaceStarts(before: Doc, after: Doc): boolean {
  if (after.balls.length === 0) return false;
  if (after.balls.length > before.balls.length && after.walls.some(({ motion }) => motion))
    return true;
  return movesBetween(before, after).length > 0;
}

function placedBalls(doc: Doc, places: ReadonlyMap<Id, Vec2>): DocBall[] {
  return withStarts(doc, places).balls.filter(({ id }) => places.has(id));
}

/** A turning drum starts as it was drawn, so balls that were put in it are turned back with it. */
function unpose(places: Map<Id, Vec2>, { after, present }: Sight): void {
  const moving = standingWalls(after.walls, present).filter(
    ({ motion, sensor }) => motion && !sensor,
  );
  if (moving.length === 0) return;
  const placed = placedBalls(after, places);
  for (const wall of moving) {
    const held = crowdOf(placed).inside(outlineOf(posedWall(wall, present)));
    if (misfits(held, crowdOf(placed), [{ wall, isReversed: false }]).length === 0) continue;
    for (const { id, position } of placed) {
      if (held.has(id)) places.set(id, unposePoint(position, wall, present));
    }
  }
}

/** A piston starts where it was drawn, so balls that were put where it has been go back with it. */
function keepAheadOfPistons(
  places: Map<Id, Vec2>,
  { after, present }: Sight,
  comparison: Comparison,
): void {
  const pistons = after.walls.filter(({ motion, sensor }) => motion && !motion.spin && !sensor);
  if (pistons.length === 0) return;
  const placed = crowdOf(placedBalls(after, places));
  for (const wall of pistons) {
    const [drawn, posed] = [outlineOf(wall), outlineOf(posedWall(wall, present))];
    if (isLoop(drawn)) continue;
    const passed = new Set([
      ...placed.inside([...drawn, ...posed.toReversed()]),
      ...placed.overlapping(drawn, wall.thickness / 2),
    ]);
    for (const id of passed) {
      const [place, { radius }] = [places.get(id) as Vec2, byId(after.balls).get(id) as DocBall];
      const ahead = unposePoint(place, wall, present);
      if (comparison.roomsOf(after).parts(place, ahead, radius)) places.set(id, ahead);
    }
  }
}

/** Where a ball starts from now on, for each that would not start on the side where it is seen. */
export function startsAsSeen(sight: Sight): Map<Id, Vec2> {
  const { before, after, dragged } = sight;
  const comparison = new Comparison(sight);
  const balls = byId(after.balls);
  const wrong = new Set([
    ...comparison.moves.flatMap((move) => comparison.acrossLoop(move)),
    ...comparison.moves.flatMap((move) => comparison.spilled(move)),
    ...comparison.walledOff(),
  ]);
  const places = new Map<Id, Vec2>();
  for (const id of wrong) {
    const seen = byId(comparison.running).get(id);
    if (!seen) continue;
    places.set(id, seen.position);
    // Whichever ball started there starts where it is seen too, and is met later in this loop.
    for (const other of crowdOf(after.balls).overlapping([seen.position], seen.radius)) {
      wrong.add(other);
    }
  }
  const added = after.balls.filter(({ id }) => !byId(before.balls).has(id));
  for (const { id, position } of added) if (!places.has(id)) places.set(id, position);
  for (const id of dragged) {
    const [ball, seen] = [balls.get(id), comparison.seenAt(id)];
    if (!ball || !seen) continue;
    places.set(id, distance(ball.position, seen) > ball.radius / 100 ? seen : ball.position);
  }
  unpose(places, sight);
  keepAheadOfPistons(places, sight, comparison);
  return new Map([...places].filter(([id, place]) => place !== balls.get(id)?.position));
}

/** `doc` with those starts, but for balls that have been put somewhere else since `made`. */
export function withStartsMended(doc: Doc, made: Doc, starts: ReadonlyMap<Id, Vec2>): Doc {
  const unmoved = byId(leftAlone(made, doc));
  const mended = new Map([...starts].filter(([id]) => unmoved.has(id)));
  return withLinksHeld(withStarts(doc, mended), [...mended.keys()]);
}

/** The balls that are on the wrong side of a closed wall that Undo has brought back. */
export function strays(sight: Sight): DocBall[] {
  const comparison = new Comparison(sight);
  const ids = new Set(comparison.moves.flatMap((move) => comparison.acrossLoop(move)));
  return sight.after.balls.filter(({ id }) => ids.has(id));
}
