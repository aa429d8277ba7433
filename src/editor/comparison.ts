import { clamp, dot, subtract, type Vec2 } from '../geometry/vec.ts';
import { Bounds } from '../scene/bounds.ts';
import type { Doc, DocBall, DocWall, Id } from '../scene/doc.ts';
import { type Box, boxAround, boxOf, cornersOf, grow, holds, sizeOf, wallBox } from './box.ts';
import { crowdOf } from './crowd.ts';
import { memoize } from './memo.ts';
import { byId } from './objects.ts';
import { type Chain, chainOutline, chainsOf, isLoop, outlineOf } from './outlines.ts';
import { type Present, posedWall, runningBalls } from './present.ts';
import { intersection } from './reveal.ts';
import { Rooms } from './rooms.ts';
import { isCarrier, isRigid, type Move, misfits, movesBetween } from './wall-moves.ts';

/** An edit, and the run just after it. */
export interface Sight {
  readonly before: Doc;
  readonly after: Doc;
  readonly present: Present;
  /** The balls that were dragged, which a wall may have stopped short of the hand. */
  readonly dragged: readonly Id[];
  readonly visible: Box;
}

/** Finds the balls that an edit has left starting on another side than they are seen. */
export class Comparison {
  readonly moves: readonly Move[];
  readonly running: readonly DocBall[];
  private readonly sight: Sight;
  /** Those of the walls before or after the edit. */
  readonly roomsOf = memoize(
    ({ walls }: Doc) => new Rooms(walls, this.smallestRadius, this.surroundings()),
  );
  private readonly smallestRadius: number;

  constructor(sight: Sight) {
    this.sight = sight;
    this.moves = movesBetween(sight.before, sight.after);
    this.running = runningBalls(sight.after.balls, sight.present);
    this.smallestRadius = sight.after.balls.reduce(
      (least, { radius }) => Math.min(least, radius),
      Infinity,
    );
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

  /**
   * Starts that open walls have cut off from their balls: a partition or a lid, but not a ramp,
   * which leaves a way round. Balls long out of sight are let be.
   */
  walledOff(): Id[] {
    const open = this.moves.filter((move) => !isLoop(move.to) && !this.standsFree(move));
    if (open.length === 0) return [];
    const { before, after, visible } = this.sight;
    const near = this.surroundings();
    const isParted = ({ id, position, radius }: DocBall, doc: Doc): boolean => {
      const seen = this.seenAt(id);
      if (!seen || !(holds(visible, seen) || holds(near, seen))) return false;
      return this.roomsOf(doc).parts(position, seen, radius);
    };
    const parted = after.balls.filter((ball) => isParted(ball, after) && !isParted(ball, before));
    const floors = parted.length > 0 ? this.floorsAmong(open) : [];
    const isAbove = (start: Vec2, { to }: Move): boolean =>
      to.every((point) => dot(subtract(point, start), after.gravity) > 0);
    return parted
      .filter(({ position }) => !floors.some((floor) => isAbove(position, floor)))
      .map(({ id }) => id);
  }

  /** A wall that never turns back and comes near no other, as most do, needs no flood fill. */
  private standsFree({ chain, to }: Move): boolean {
    const chord = subtract(to[to.length - 1], to[0]);
    if (to.some((point, i) => i > 0 && dot(subtract(point, to[i - 1]), chord) <= 0)) return false;
    const near = grow(boxAround(to), 2 * this.smallestRadius + chain[0].wall.thickness);
    const own = new Set(chain.map(({ wall }) => wall));
    return !this.sight.after.walls.some((wall) => {
      const reach = grow(near, wall.thickness);
      if (own.has(wall) || !intersection(reach, wallBox(wall))) return false;
      return outlineOf(wall).some(
        (point, i, outline) => i > 0 && intersection(reach, boxAround([outline[i - 1], point])),
      );
    });
  }

  /**
   * A wall that is drawn lower than a start, such as a plug in an hourglass, is meant to catch its
   * ball next time. The last side of a box is not.
   */
  private floorsAmong(open: readonly Move[]): Move[] {
    const loops = chainsOf(this.sight.after.walls).filter((chain) => isLoop(chainOutline(chain)));
    const sides = new Set(loops.flat().map(({ wall }) => wall));
    return open.filter(({ from, chain }) => !from && !sides.has(chain[0].wall));
  }

  /** The walls' box, but no farther than a view's length from the view and the edit. */
  private surroundings(): Box {
    const { before, after, visible } = this.sight;
    const walls = new Bounds();
    for (const wall of [...before.walls, ...after.walls]) {
      for (const corner of cornersOf(grow(wallBox(wall), wall.thickness))) walls.add(corner);
    }
    const near = boxAround([...cornersOf(visible), ...this.moves.flatMap(({ to }) => to)]);
    const { min, max } = grow(near, Math.max(...sizeOf(visible)));
    const within = ([x, y]: Vec2): Vec2 => [clamp(x, min[0], max[0]), clamp(y, min[1], max[1])];
    return boxAround(cornersOf(boxOf(walls)).map(within));
  }
}
