import type { Clock } from '../base/clock.ts';
import type { Events } from '../base/events.ts';
import { type Balls, BODY, CORE, NONE, VX, VY, X, Y } from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { Walls } from '../bodies/walls.ts';
import type { Impact, ImpactBall } from '../readout.ts';
import {
  BALL,
  BALL_VX,
  GAP,
  IMPULSE,
  MEETING,
  MEETING_ENDS,
  type Meetings,
  NX,
  NY,
  OTHER,
  OTHER_VX,
  OTHER_VY,
  PIECE,
} from './meetings.ts';

/** Counts the impacts, and tells a listener of each. */
export class ImpactLog {
  count = 0;
  /** It is called inside the event, and so may only read the world. */
  listener: ((impact: Impact) => void) | null = null;
  /** Impacts are also posted, for those who hear them afterwards. */
  isPosting = false;

  private readonly balls: Balls;
  private readonly walls: Walls;
  private readonly clock: Clock;
  private readonly events: Events;

  constructor({ balls, walls, clock, events }: Bodies & { readonly events: Events }) {
    this.events = events;
    this.balls = balls;
    this.walls = walls;
    this.clock = clock;
  }

  /** For a meeting that has been played, as one of `together`. */
  record(meetings: Meetings, meeting: number, together: number): void {
    this.count++;
    if (this.listener !== null) this.listener(this.describe(meetings, meeting, together));
    if (this.isPosting) this.events.post('impact', this.describe(meetings, meeting, together));
  }

  private describe({ ends, data }: Meetings, meeting: number, together: number): Impact {
    const { balls } = this;
    const { body } = balls;
    const at = MEETING * meeting;
    const ball = ends[MEETING_ENDS * meeting + BALL];
    const other = ends[MEETING_ENDS * meeting + OTHER];
    const wall = other === NONE ? this.walls.owner[ends[MEETING_ENDS * meeting + PIECE]] : null;
    const side = (index: number, before: number): ImpactBall => ({
      index: balls.placeOf(index),
      id: balls.id[index],
      position: [body[BODY * index + X], body[BODY * index + Y]],
      before: [data[at + before], data[at + before + 1]],
      after: [body[BODY * index + VX], body[BODY * index + VY]],
    });
    const [nx, ny] = [data[at + NX], data[at + NY]];
    const arm = body[BODY * ball + CORE] + Math.min(0, data[at + GAP]);
    return {
      time: this.clock.time,
      ball: side(ball, BALL_VX),
      other: wall ? null : side(other, OTHER_VX),
      wall: wall && {
        index: wall.index,
        id: wall.wall.id,
        velocity: [data[at + OTHER_VX], data[at + OTHER_VY]],
      },
      point: [body[BODY * ball + X] - arm * nx, body[BODY * ball + Y] - arm * ny],
      normal: [nx + 0, ny + 0],
      impulse: data[at + IMPULSE],
      ...(together > 1 && { together }),
    };
  }
}
