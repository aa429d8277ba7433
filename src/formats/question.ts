/* A table of plain points does not say whether it holds balls or a wall, so its reader asks. */

import type { Vec2 } from '../geometry/vec.ts';
import { SceneError } from '../scene/error.ts';

/** The answer. */
export interface PointsChoice {
  readonly as?: 'balls' | 'walls';
  /** Of every ball, in metres. */
  readonly radius?: number;
  /** Only the rows of this group are read. */
  readonly group?: string;
}

/** Enough of some points for a picture of them. */
export interface PointsSketch {
  readonly count: number;
  readonly points: readonly Vec2[];
}

/** What a table, or one group of its rows, would become. */
export interface PointsPreview {
  readonly group: string | undefined;
  readonly balls: PointsSketch;
  readonly wall: PointsSketch;
  /** One at which most of the balls are clear of each other. */
  readonly radius: number;
}

export interface PointsOffer {
  /** Why the table does not settle it, as a sentence. */
  readonly reason: string;
  /** The whole table first. */
  readonly previews: readonly PointsPreview[];
}

export class PointsQuestion extends SceneError {
  readonly offer: PointsOffer;

  constructor(offer: PointsOffer) {
    super(offer.reason);
    this.offer = offer;
  }
}
