/*
 * What is saved is what was seen. The document says where balls start, and the user moves walls
 * about the balls as they are now, so an edit can leave a start on the wrong side of a wall. Such
 * starts are mended here. All others stay: a ramp that is drawn or moved never changes where the
 * marbles set out from.
 */

import { add, distance, scale, subtract, type Vec2 } from '../geometry/vec.ts';
import type { Doc, DocBall, DocWall, Id } from '../scene/doc.ts';
import { type Box, holds } from './box.ts';
import { Crowd } from './crowd.ts';
import { compareLists } from './diff.ts';
import { memoize } from './memo.ts';
import { byId, putObjects } from './objects.ts';
import {
  area,
  type Chain,
  chainOutline,
  chainsOf,
  crossings,
  isLoop,
  meetings,
  type Outline,
  outlineOf,
} from './outlines.ts';
import {
  hasSameShape,
  type Present,
  posedWall,
  runningBalls,
  standingWalls,
  unposePoint,
} from './present.ts';
import { angleOf, polar } from './vectors.ts';

const crowdOf = memoize((balls: readonly DocBall[]) => new Crowd(balls));

/** Joined walls that an edit has moved, reshaped or made. */
interface Move {
  readonly chain: Chain<DocWall>;
  /** Null for new walls. */
  readonly from: Outline | null;
  readonly to: Outline;
}

function movesBetween(before: Doc, after: Doc): Move[] {
  const [made, moved]: DocWall[][] = [[], []];
  compareLists(before.walls, after.walls, (wall, old) => {
    if (old && hasSameShape(old, wall)) return;
    // A wall that has gained a corner is still being drawn.
    if (!old || outlineOf(old).length !== outlineOf(wall).length) made.push(wall);
    else moved.push(wall);
  });
  const oldOf = ({ id }: DocWall): DocWall => byId(before.walls).get(id) as DocWall;
  return [
    ...chainsOf(made).map((chain) => ({ chain, from: null, to: chainOutline(chain) })),
    ...chainsOf(moved).map((chain) => ({
      chain,
      from: chainOutline(chain, oldOf),
      to: chainOutline(chain),
    })),
  ];
}

/** Those of `ids` that would start outside a chain, or stuck in it. */
function misfits(ids: Iterable<Id>, starts: Crowd, chain: Chain<DocWall>): Id[] {
  const outline = chainOutline(chain);
  const inside = starts.inside(outline);
  const stuck = starts.overlapping(outline, chain[0].wall.thickness / 2);
  return [...ids].filter((id) => !inside.has(id) || stuck.has(id));
}

function indexOfMost(outline: Outline, measure: (point: Vec2) => number): number {
  const values = outline.map(measure);
  return values.reduce((best, value, i) => (value > values[best] ? i : best), 0);
}

/** The affine map that takes three far corners of a loop along, in barycentric coordinates. */
function carrier(from: Outline, to: Outline): (point: Vec2) => Vec2 {
  const second = indexOfMost(from, (point) => distance(from[0], point));
  const third = indexOfMost(from, (point) => Math.abs(area(from[0], from[second], point)));
  const [a, b, c] = [from[0], from[second], from[third]];
  const [toB, toC] = [subtract(to[second], to[0]), subtract(to[third], to[0])];
  const whole = area(a, b, c);
  return (point) =>
    add(to[0], add(scale(toB, area(a, point, c) / whole), scale(toC, area(a, b, point) / whole)));
}

function isCarrier(move: Move): move is Move & { from: Outline } {
  return move.from !== null && isLoop(move.from) && isLoop(move.to);
}

function isRigid({ from, to }: Move & { from: Outline }): boolean {
  const keepsDistanceTo = (anchor: number): boolean =>
    from.every((point, i) => {
      const was = distance(point, from[anchor]);
      return Math.abs(distance(to[i], to[anchor]) - was) <= 1e-6 * was + 1e-9;
    });
  return keepsDistanceTo(0) && keepsDistanceTo(from.length >> 1);
}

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
  return withStarts(after, starts);
}

/** False for most edits, such as a line that is drawn, which then need no word from the run. */
export function mayMisplaceStarts(before: Doc, after: Doc): boolean {
  if (after.balls.length === 0) return false;
  if (after.balls.length > before.balls.length && after.walls.some(({ motion }) => motion))
    return true;
  return movesBetween(before, after).some(({ from, to }) => from || isLoop(to));
}

/** An edit, and the run just after it. */
export interface Sight {
  readonly before: Doc;
  readonly after: Doc;
  readonly present: Present;
  /** The balls that were dragged, which a wall may have stopped short of the hand. */
  readonly dragged: readonly Id[];
  readonly visible: Box;
}

/** Walls that the edit left alone, with the balls that both start and are seen within them. */
interface Room {
  readonly outline: Outline;
  readonly balls: ReadonlySet<Id>;
}

class Comparison {
  readonly moves: readonly Move[];
  readonly running: readonly DocBall[];
  private readonly sight: Sight;
  private rooms: readonly Room[] | undefined;

  constructor(sight: Sight) {
    this.sight = sight;
    this.moves = movesBetween(sight.before, sight.after);
    this.running = runningBalls(sight.after.balls, sight.present);
  }

  seenAt(id: Id): Vec2 | undefined {
    return byId(this.running).get(id)?.position;
  }

  seenIn(chain: Chain<DocWall>): Set<Id> {
    const posed = chainOutline(chain, (wall) => posedWall(wall, this.sight.present));
    return crowdOf(this.running).inside(posed);
  }

  /** Seen on one side of a closed wall and starting on the other. Balls long out of sight are let be. */
  acrossLoop({ chain, to }: Move): Id[] {
    if (!isLoop(to)) return [];
    const { after, visible } = this.sight;
    const [seen, starting] = [this.seenIn(chain), crowdOf(after.balls).inside(to)];
    const isInSight = (at?: Vec2): boolean => at !== undefined && holds(visible, at);
    return [
      ...[...seen].filter((id) => !starting.has(id)),
      ...[...starting].filter((id) => !seen.has(id) && isInSight(this.seenAt(id))),
    ];
  }

  /** All that is seen in a cup that was moved, or a box that was reshaped, if a start no longer fits. */
  spilled(move: Move): Id[] {
    if (!move.from || (isCarrier(move) && isRigid(move))) return [];
    const starts = crowdOf(this.sight.before.balls);
    const seen = this.seenIn(move.chain);
    const kept = [...starts.inside(move.from)].filter((id) => seen.has(id));
    return kept.length > 0 && misfits(kept, starts, move.chain).length > 0 ? [...seen] : [];
  }

  /** Starts that a partition has swept over, and now parts from their balls. */
  walledOff({ chain, from, to }: Move): Id[] {
    if (!from || isLoop(to)) return [];
    const { balls } = this.sight.after;
    const starts = crowdOf(balls);
    const startOf = (id: Id): DocBall => byId(balls).get(id) as DocBall;
    const isParted = (id: Id): boolean =>
      crossings(startOf(id).position, this.seenAt(id) ?? startOf(id).position, to) % 2 === 1;
    const suspects = [
      ...[...starts.inside([...from, ...to.toReversed()])].filter(isParted),
      ...starts.overlapping(to, chain[0].wall.thickness / 2),
    ];
    if (suspects.length === 0) return [];
    // A ramp leaves a way round. A partition runs from side to side, but for gaps that no ball fits.
    const spanning = lengthened(to, 2 * startOf(suspects[0]).radius);
    this.rooms ??= this.findRooms();
    return this.rooms.flatMap((room) => {
      const held = suspects.filter((id) => room.balls.has(id));
      return held.length > 0 && meetings(spanning, room.outline) >= 2 ? held : [];
    });
  }

  private findRooms(): Room[] {
    const { balls, walls } = this.sight.after;
    const changed = new Set(this.moves.flatMap(({ chain }) => chain.map(({ wall }) => wall)));
    return chainsOf(walls.filter((wall) => !changed.has(wall))).flatMap((chain) => {
      const outline = chainOutline(chain);
      const starting = [...crowdOf(balls).inside(outline)];
      if (starting.length === 0) return [];
      const seen = this.seenIn(chain);
      return [{ outline, balls: new Set(starting.filter((id) => seen.has(id))) }];
    });
  }
}

function lengthened(outline: Outline, by: number): Outline {
  const beyond = (end: Vec2, next: Vec2): Vec2 => add(end, polar(by, angleOf(subtract(end, next))));
  const last = outline.length - 1;
  return [beyond(outline[0], outline[1]), ...outline, beyond(outline[last], outline[last - 1])];
}

/** A turning drum starts as it was drawn, so balls that were put in it are turned back with it. */
function unpose(places: Map<Id, Vec2>, { after, present }: Sight): void {
  const moving = standingWalls(after.walls, present).filter(({ motion }) => motion);
  if (moving.length === 0) return;
  const placed = withStarts(after, places).balls.filter(({ id }) => places.has(id));
  for (const wall of moving) {
    const held = crowdOf(placed).inside(outlineOf(posedWall(wall, present)));
    if (misfits(held, crowdOf(placed), [{ wall, isReversed: false }]).length === 0) continue;
    for (const { id, position } of placed) {
      if (held.has(id)) places.set(id, unposePoint(position, wall, present));
    }
  }
}

/** Where a ball starts from now on, for each that would not start on the side where it is seen. */
export function startsAsSeen(sight: Sight): Map<Id, Vec2> {
  const { before, after, dragged } = sight;
  const comparison = new Comparison(sight);
  const balls = byId(after.balls);
  const wrong = new Set(
    comparison.moves.flatMap((move) => [
      ...comparison.acrossLoop(move),
      ...comparison.spilled(move),
      ...comparison.walledOff(move),
    ]),
  );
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
  return new Map([...places].filter(([id, place]) => place !== balls.get(id)?.position));
}

/** `doc` with those starts, but for balls that have been put somewhere else since `made`. */
export function withStartsMended(doc: Doc, made: Doc, starts: ReadonlyMap<Id, Vec2>): Doc {
  const unmoved = byId(leftAlone(made, doc));
  return withStarts(doc, new Map([...starts].filter(([id]) => unmoved.has(id))));
}

/** The balls that are on the wrong side of a closed wall that Undo has brought back. */
export function strays(sight: Sight): DocBall[] {
  const comparison = new Comparison(sight);
  const ids = new Set(comparison.moves.flatMap((move) => comparison.acrossLoop(move)));
  return sight.after.balls.filter(({ id }) => ids.has(id));
}
