import type { DocBall, DocWall, Id, Lists } from './doc.ts';
import type { BALL_FIELDS, Ball } from './kinds/ball.ts';
import type { Settings } from './settings.ts';

type NewValues = {
  /** `null` takes away a field that has no default, such as the colour. */
  readonly [Key in keyof Ball]?:
    | Ball[Key]
    | ((typeof BALL_FIELDS)[Key]['presence'] extends 'optional' ? null : never);
};

/**
 * New values for a running ball. It reaches a new `position` by a sweep, so walls stop it.
 */
export interface BallChange extends NewValues {
  readonly id: Id;
  /** Multiplies the ball's present velocity, which keeps its direction. */
  readonly speedFactor?: number;
  /** It is put straight at its new position, whatever lies between. */
  readonly jumps?: boolean;
  readonly angle?: number;
}

/**
 * The whole list from now on, of each kind that the run has besides balls and walls. An emitter
 * with a known id keeps its count and its rhythm.
 */
type WholeLists = Partial<Omit<Lists, 'balls' | 'walls' | 'notes'>>;

/**
 * One change to a running simulation, as plain cloneable data. Its parts act in the order below,
 * and the whole lists last. Ids that are no longer in the run are passed over.
 */
export interface Edit extends WholeLists {
  readonly settings?: Settings;
  /** Balls and walls alike. */
  readonly remove?: readonly Id[];
  /** A wall with a known id replaces the old one, and pushes the balls that it meets on its way. */
  readonly putWalls?: readonly DocWall[];
  readonly changeBalls?: readonly BallChange[];
  readonly addBalls?: readonly DocBall[];
  /**
   * The balls in the user's hand from now on: they stay where they are put, and take up their
   * velocity again when a later list leaves them out.
   */
  readonly grip?: readonly Id[];
}
