import { add, subtract, type Vec2 } from '../geometry/vec.ts';
import type { Doc, DocBall, DocWall, Id } from '../scene/doc.ts';
import { type Box, holds } from './box.ts';
import { crowdOf } from './crowd.ts';
import { byId } from './objects.ts';
import {
  type Chain,
  chainOutline,
  chainsOf,
  crossings,
  isLoop,
  meetings,
  type Outline,
} from './outlines.ts';
import { type Present, posedWall, runningBalls } from './present.ts';
import { angleOf, polar } from './vectors.ts';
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

/** Walls that the edit left alone, with the balls that both start and are seen within them. */
interface Room {
  readonly outline: Outline;
  readonly balls: ReadonlySet<Id>;
}

/** Finds the balls that an edit has left starting on another side than they are seen. */
export class Comparison {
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
    return this.partitioned(to, suspects);
  }

  /**
   * Those of the balls whose room an open wall divides. A ramp leaves a way round, while a partition
   * runs from side to side, but for gaps that no ball fits.
   */
  partitioned(wall: Outline, ids: readonly Id[]): Id[] {
    const ball = byId(this.sight.after.balls).get(ids[0]);
    if (!ball) return [];
    const spanning = lengthened(wall, 2 * ball.radius);
    this.rooms ??= this.findRooms();
    const held = this.rooms.flatMap((room) => {
      const inRoom = ids.filter((id) => room.balls.has(id));
      return inRoom.length > 0 && meetings(spanning, room.outline) >= 2 ? inRoom : [];
    });
    return [...new Set(held)];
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
