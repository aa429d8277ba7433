import type { DocBall, DocDrain, DocEmitter, DocWall, Id } from './doc.ts';
import type { Ball, Settings } from './types.ts';

/**
 * New values for a running ball. It reaches a new `position` by a sweep, so walls stop it.
 */
export interface BallChange extends Partial<Omit<Ball, 'color' | 'pitch'>> {
  readonly id: Id;
  /** Multiplies the ball's present velocity, which keeps its direction. */
  readonly speedFactor?: number;
  /** `null` hands the choice back to the theme. */
  readonly color?: string | null;
  readonly pitch?: string | null;
}

/**
 * One change to a running simulation, as plain cloneable data. Its parts act in the order below.
 * Ids that are no longer in the run are passed over.
 */
export interface Edit {
  readonly settings?: Settings;
  /** Balls and walls alike. */
  readonly remove?: readonly Id[];
  /** A wall with a known id replaces the old one, and pushes the balls that it meets on its way. */
  readonly putWalls?: readonly DocWall[];
  readonly changeBalls?: readonly BallChange[];
  readonly addBalls?: readonly DocBall[];
  /** The whole list from now on. An emitter with a known id keeps its count and its rhythm. */
  readonly emitters?: readonly DocEmitter[];
  readonly drains?: readonly DocDrain[];
  /**
   * The balls in the user's hand from now on: they stay where they are put, and take up their
   * velocity again when a later list leaves them out.
   */
  readonly grip?: readonly Id[];
}
