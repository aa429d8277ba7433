import { BoxTree } from '../../geometry/box-tree.ts';
import { DistanceQuery } from '../../geometry/distance-query.ts';
import { Pieces, REMOVED, SEGMENT } from '../../geometry/pieces.ts';
import type { Id } from '../../scene/doc.ts';
import type { PolylineWall, Wall } from '../../scene/types.ts';
import { arcSpan, segmentArc, segmentCount } from '../../scene/wall-shape.ts';
import type { Course } from './course.ts';
import type { WallBody } from './wall-body.ts';

function addPieces(pieces: Pieces, wall: Wall): void {
  const half = wall.thickness / 2;
  if ('arc' in wall) {
    const { arc } = wall;
    pieces.addArc(arc.center, arc.radius, arc.from ?? 0, arcSpan(arc), half);
  } else addPolyline(pieces, wall, half);
}

export function addPolyline(
  pieces: Pieces,
  wall: Pick<PolylineWall, 'points' | 'closed' | 'bulges'>,
  half: number,
): void {
  const { points } = wall;
  for (let index = 0, count = segmentCount(wall); index < count; index++) {
    const start = points[index];
    const end = points[(index + 1) % points.length];
    const arc = segmentArc(wall, index);
    if (!arc) {
      pieces.addSegment(start, end, half);
      continue;
    }
    // An arc is only its face. The piece before it has already covered its start.
    const { center, radius, from, span } = arc;
    if (index === 0) pieces.addSegment(start, start, half);
    pieces.addArcFace(center, radius, Math.min(from, from + span), Math.abs(span), half);
    pieces.addSegment(end, end, half);
  }
}

function treeOfPieces(pieces: Pieces, members: Int32Array): BoxTree {
  const boxes = new Float64Array(4 * members.length);
  for (let slot = 0; slot < members.length; slot++) pieces.bound(members[slot], boxes, 4 * slot);
  return new BoxTree(members, boxes);
}

/** The walls, their pieces and the trees that index them. An edit touches only its own share. */
export class Walls {
  /** In scene order. */
  bodies: WallBody[] = [];
  moving: WallBody[] = [];
  /** The moving walls that follow a course. */
  steered: WallBody[] = [];
  /** A new list whenever one of them changes. Their pieces are in no tree. */
  sensors: readonly WallBody[] = [];
  pieces = new Pieces();
  /** The wall of each piece. */
  owner: WallBody[] = [];
  /**
   * The still pieces, in trees that at least halve in size along the list. New pieces get a tree of
   * their own and merge only with trees of about its size, so adding one costs O(log² n) on average.
   */
  trees: BoxTree[] = [];
  /** Rises with every edit, so that caches know to start again. */
  revision = 0;
  /** The same, but it also rises when a moving wall changes its course. */
  motionRevision = 0;
  /** Some wall has had a velocity of its own, with which it may come to any place. */
  someTravel = false;
  /** Some wall has let balls of its colour through. */
  somePass = false;

  private readonly byId = new Map<Id, WallBody>();
  private removedPieces = 0;
  private newSensors: WallBody[] | null = null;

  find(id: Id): WallBody | undefined {
    return this.byId.get(id);
  }

  /** Adds each wall, in place of the one with its id or else at the end. */
  put(bodies: readonly WallBody[]): void {
    const firstNew = this.pieces.count;
    for (const body of bodies) {
      const old = this.byId.get(body.wall.id);
      if (old) this.retire(old);
      body.index = old?.index ?? this.bodies.length;
      this.bodies[body.index] = body;
      this.byId.set(body.wall.id, body);
      this.cutIntoPieces(body);
    }
    this.indexStillPieces(firstNew);
    this.finishEdit();
  }

  /** Fills an empty list with walls whose pieces are to have the numbers from their `first` on. */
  restore(bodies: readonly WallBody[], pieceCount: number): void {
    const { pieces } = this;
    const skipTo = (piece: number): void => {
      for (; pieces.count < piece; this.removedPieces++) pieces.addRemoved();
    };
    bodies.forEach((body, index) => {
      body.index = index;
      this.byId.set(body.wall.id, body);
    });
    this.bodies = [...bodies];
    for (const body of bodies.toSorted((a, b) => a.first - b.first)) {
      skipTo(body.first);
      this.cutIntoPieces(body);
    }
    skipTo(pieceCount);
    this.indexStillPieces(0);
    this.finishEdit();
  }

  /** For a wall that moves, and goes on doing so. */
  steer(body: WallBody, course: Course): void {
    const isListed = body.course !== null;
    body.follow(course);
    if (isListed) this.motionRevision++;
    else this.listMoving();
  }

  has(piece: number): boolean {
    return piece >= 0 && this.pieces.kind[piece] !== REMOVED;
  }

  isStillSegment(piece: number): boolean {
    return this.pieces.kind[piece] === SEGMENT && this.owner[piece].kinematic === null;
  }

  remove(ids: readonly Id[]): void {
    const doomed = ids.flatMap((id) => this.byId.get(id) ?? []);
    if (doomed.length === 0) return;
    const { bodies } = this;
    let kept = bodies.length;
    for (const body of doomed) {
      this.retire(body);
      this.byId.delete(body.wall.id);
      kept = Math.min(kept, body.index);
    }
    for (let next = kept; next < bodies.length; next++) {
      if (!this.has(bodies[next].first)) continue;
      bodies[next].index = kept;
      bodies[kept++] = bodies[next];
    }
    bodies.length = kept;
    this.finishEdit();
  }

  /** Breaks ties by place in the scene, which, unlike a piece's number, no history of edits alters. */
  compare(a: number, b: number): number {
    return this.owner[a].index - this.owner[b].index || a - b;
  }

  get isMostlyRemoved(): boolean {
    return this.removedPieces > 1024 + this.pieces.count / 2;
  }

  /** Reclaims the room of removed pieces, and returns each piece's new number, or −1. */
  rebuild(): Int32Array {
    const numbers = new Int32Array(this.pieces.count).fill(-1);
    let next = 0;
    for (const body of this.bodies) {
      for (let piece = body.first; piece < body.end; piece++) numbers[piece] = next++;
    }
    this.pieces = new Pieces();
    this.owner = [];
    this.trees = [];
    this.moving = [];
    this.sensors = [];
    this.removedPieces = 0;
    for (const body of this.bodies) this.cutIntoPieces(body);
    this.indexStillPieces(0);
    this.finishEdit();
    return numbers;
  }

  private cutIntoPieces(body: WallBody): void {
    const { pieces } = this;
    const { wall, kinematic } = body;
    body.first = pieces.count;
    addPieces(pieces, wall);
    body.end = pieces.count;
    for (let piece = body.first; piece < body.end; piece++) this.owner[piece] = body;
    this.somePass ||= wall.passOwnColor === true;
    if (wall.sensor) {
      this.newSensors ??= [];
      this.newSensors.push(body);
    }
    if (!kinematic) return;
    this.moving.push(body);
    this.someTravel ||= !body.course && kinematic.motion.velocity.some(Boolean);
    const members = Int32Array.from({ length: body.end - body.first }, (_, at) => body.first + at);
    body.tree = wall.sensor ? null : treeOfPieces(pieces, members);
    body.extent = 0;
    body.hollow = Infinity;
    const query = new DistanceQuery();
    [query.x, query.y] = kinematic.home;
    for (const piece of members) {
      body.extent = Math.max(body.extent, query.furthestReach(pieces, piece));
      query.measure(pieces, piece);
      body.hollow = Math.min(body.hollow, query.distance - query.halfThickness);
    }
  }

  private indexStillPieces(firstNew: number): void {
    const { pieces, trees } = this;
    const members: number[] = [];
    for (let piece = firstNew; piece < pieces.count; piece++) {
      if (!this.has(piece)) continue;
      const { kinematic, wall } = this.owner[piece];
      if (!kinematic && !wall.sensor) members.push(piece);
    }
    if (members.length === 0) return;
    while (trees.length > 0 && trees[trees.length - 1].items.length < 2 * members.length) {
      for (const piece of trees.pop()?.items ?? []) {
        if (pieces.kind[piece] !== REMOVED) members.push(piece);
      }
    }
    trees.push(treeOfPieces(pieces, Int32Array.from(members)));
  }

  private retire(body: WallBody): void {
    if (!this.has(body.first)) return;
    if (body.wall.sensor) this.newSensors ??= [];
    this.pieces.kind.fill(REMOVED, body.first, body.end);
    this.removedPieces += body.end - body.first;
  }

  private finishEdit(): void {
    if (this.newSensors) {
      this.sensors = [...this.sensors, ...this.newSensors].filter((body) => this.has(body.first));
      this.newSensors = null;
    }
    this.listMoving();
    this.revision++;
  }

  private listMoving(): void {
    this.moving = this.moving.filter((body) => this.has(body.first));
    this.moving.sort((a, b) => a.index - b.index);
    this.steered = this.moving.filter((body) => body.course);
    this.motionRevision++;
  }
}
