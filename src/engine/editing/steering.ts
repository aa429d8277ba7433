import type { Id } from '../../scene/doc.ts';
import { type Clock, NEVER } from '../base/clock.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { Course, Pose } from '../bodies/course.ts';
import type { WallBody } from '../bodies/wall-body.ts';
import type { Walls } from '../bodies/walls.ts';
import { PARKED } from '../tolerances.ts';
import type { WallEdits } from './wall-edits.ts';

/** Takes walls to poses at a steady rate. On its way a wall is swept like any other that moves. */
export class Steering {
  private readonly walls: Walls;
  private readonly clock: Clock;
  private readonly wallEdits: WallEdits;

  constructor(parts: Pick<Bodies, 'walls' | 'clock'> & { readonly wallEdits: WallEdits }) {
    this.walls = parts.walls;
    this.clock = parts.clock;
    this.wallEdits = parts.wallEdits;
  }

  /** When the next stage of any course ends, in seconds of the epoch. */
  get nextInEpoch(): number {
    let time = NEVER;
    for (const body of this.walls.steered) time = Math.min(time, this.endOf(body));
    return time;
  }

  /** In no time, the wall jumps, and pushes the balls on its way as a dragged one does. */
  steer(id: Id, to: Pose, seconds: number): void {
    const body = this.walls.find(id);
    if (!body) return;
    const { pose, kinematic, course } = body;
    const isThere =
      pose.angle === to.angle && pose.shift[0] === to.shift[0] && pose.shift[1] === to.shift[1];
    if (isThere && (!kinematic || course?.stage === 'parked')) return;
    if (isThere) this.wallEdits.setCourse(body, this.stage('parked', to, to, PARKED));
    else if (this.clock.now + seconds > this.clock.now)
      this.wallEdits.setCourse(body, this.stage('moving', pose, to, seconds));
    else this.wallEdits.jump(body, this.stage('still', to, to, 0));
  }

  /** Ends the stage that is due. */
  act(): void {
    const time = this.nextInEpoch;
    const body = this.walls.steered.find((each) => this.endOf(each) === time);
    if (!body?.course) return;
    const { stage, to } = body.course;
    const next = stage === 'moving' ? 'parked' : 'still';
    this.wallEdits.setCourse(body, this.stage(next, to, to, PARKED));
  }

  private endOf({ course }: WallBody): number {
    return course ? course.end - (this.clock.epoch - course.epoch) : NEVER;
  }

  private stage(stage: Course['stage'], from: Pose, to: Pose, seconds: number): Course {
    const { epoch, now } = this.clock;
    return { stage, from, to, epoch, start: now, end: now + seconds };
  }
}
