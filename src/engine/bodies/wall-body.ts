import type { BoxTree } from '../../geometry/box-tree.ts';
import { boxRound } from '../../geometry/boxes.ts';
import { cos, sin } from '../../geometry/trig.ts';
import { add, scale, subtract, TAU, type Vec2 } from '../../geometry/vec.ts';
import { colorNumber } from '../../scene/color.ts';
import type { DocWall } from '../../scene/doc.ts';
import { arcSpan, pivotOf } from '../../scene/wall-shape.ts';
import type { Clock } from '../base/clock.ts';
import { type Course, type Pose, poseOnCourse, ratesOf } from './course.ts';
import { isMoving, KinematicBody } from './kinematic-body.ts';

const AS_DRAWN: Pose = { shift: [0, 0], angle: 0 };
/** No ball has this colour, not even one without any. */
const PASSES_NONE = -2;

/** One wall in the running world. */
export class WallBody {
  /** As the scene has it, or as an edit or a rule has left it. */
  drawn: DocWall;
  /** What its pieces are cut from. It differs from `drawn` once it has been steered and is still again. */
  wall: DocWall;
  readonly restitution: number;
  readonly friction: number;
  readonly rollingResistance: number;
  /** The colour of the balls that go through it. */
  readonly passes: number;
  kinematic: KinematicBody | null = null;
  course: Course | null = null;
  /** Its place in the scene's list. */
  index = 0;
  /** Its pieces are `first` up to, but not including, `end`. */
  first = 0;
  end = 0;
  /** The normal impulse that it has taken so far, in N s. */
  impulse = 0;
  /** Counted only if it has rules. */
  hits = 0;
  /** A moving wall has an index of its own, unless it is a sensor. */
  tree: BoxTree | null = null;
  /** No part of a moving wall is nearer to its pivot than `hollow`, or further than `extent`. */
  hollow = 0;
  extent = 0;

  private readonly clock: Clock;

  constructor(wall: DocWall, clock: Clock, course: Course | null = null) {
    const { motion, color } = wall;
    this.clock = clock;
    this.drawn = wall;
    this.wall = wall;
    this.restitution = wall.restitution;
    this.friction = wall.friction;
    this.rollingResistance = wall.rollingResistance ?? 0;
    this.passes = wall.passOwnColor && color ? colorNumber(color) : PASSES_NONE;
    if (course) this.follow(course);
    else if (isMoving(motion)) this.kinematic = new KinematicBody(motion, pivotOf(wall), clock);
  }

  get pose(): Pose {
    const { course, kinematic } = this;
    if (course) return poseOnCourse(course, this.clock);
    if (!kinematic) return AS_DRAWN;
    kinematic.poseNow();
    return { shift: subtract([kinematic.x, kinematic.y], kinematic.home), angle: kinematic.angle };
  }

  /** Drawn afresh where it now lies, so that a run from there carries on the motion that is its own. */
  get asItLies(): DocWall {
    const { drawn, kinematic } = this;
    if (!kinematic) return this.wall;
    if (this.course) return posed(drawn, this.pose);
    kinematic.poseNow();
    const { oscillation } = kinematic.motion;
    const motion = {
      ...kinematic.motion,
      pivot: [kinematic.x, kinematic.y] as const,
      ...(oscillation && { oscillation: { ...oscillation, phase: kinematic.phase % TAU } }),
    };
    return { ...turned(drawn, (point) => kinematic.toWorld(point), kinematic.angle), motion };
  }

  /** minX, minY, maxX, maxY round all that a moving wall covers between two times of the epoch. */
  boxOfWay(from: number, to: number): number[] {
    const { kinematic, course, extent } = this;
    if (!kinematic) return [];
    const { home, center, motion, swing } = kinematic;
    const ends = course
      ? [course.from, course.to].map(({ shift }) => add(home, shift))
      : [from, to].map((time) => add(center, scale(motion.velocity, time)));
    return boxRound(ends, 1.001 * (extent + swing));
  }

  /** A course takes the place of the wall's own motion. It must not change whether the wall is still. */
  follow(course: Course): void {
    const home = this.kinematic?.home ?? pivotOf(this.drawn);
    this.course = course;
    if (isMoving(this.drawn.motion))
      this.change({ motion: { velocity: [0, 0], spin: 0, pivot: home } });
    if (course.stage === 'still') {
      this.wall = posed(this.drawn, course.to);
      return;
    }
    const { shift, angle } = this.pose;
    this.kinematic = new KinematicBody(ratesOf(course), home, this.clock);
    this.kinematic.place(add(home, shift), angle, 0);
    if (course.stage === 'moving') this.kinematic.stopsAt = course;
  }

  /** For fields that its pieces and contacts do not depend on. `undefined` takes one away. */
  change(fields: Partial<Pick<DocWall, 'color' | 'pitch' | 'locked' | 'motion'>>): void {
    const changed = (wall: DocWall): DocWall => {
      const entries = Object.entries({ ...wall, ...fields });
      return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as DocWall;
    };
    this.drawn = changed(this.drawn);
    this.wall = changed(this.wall);
  }
}

function turned(wall: DocWall, move: (point: Vec2) => Vec2, angle: number): DocWall {
  if (!('arc' in wall)) return { ...wall, points: wall.points.map(move) };
  const span = arcSpan(wall.arc);
  const from = (wall.arc.from ?? 0) + angle;
  const { center, radius } = wall.arc;
  const arc = { center: move(center), radius, ...(span < TAU && { from, to: from + span }) };
  return { ...wall, arc };
}

function posed(wall: DocWall, { shift, angle }: Pose): DocWall {
  const pivot = pivotOf(wall);
  const [along, aside] = [cos(angle), sin(angle)];
  const move = (point: Vec2): Vec2 => {
    if (angle === 0) return add(point, shift);
    const [x, y] = subtract(point, pivot);
    return add(add(pivot, shift), [along * x - aside * y, aside * x + along * y]);
  };
  const motion = wall.motion && { velocity: [0, 0] as const, spin: 0, pivot: add(pivot, shift) };
  return { ...turned(wall, move, angle % TAU), ...(motion && { motion }) };
}
