import type { Vec2 } from '../geometry/vec.ts';
import type { DocWall, Id } from '../scene/doc.ts';
import type { Ball } from '../scene/types.ts';

/** Every ball at one instant, in scene order. The arrays are reused, and longer than `count`. */
export interface BallReadout {
  readonly count: number;
  readonly id: Int32Array;
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly vx: Float64Array;
  readonly vy: Float64Array;
  readonly angle: Float64Array;
  readonly spin: Float64Array;
  readonly radius: Float64Array;
  readonly mass: Float64Array;
  /** 0xrrggbb, or −1 where the theme chooses. */
  readonly color: Int32Array;
}

/** One ball at the present. */
export interface BallState extends Ball {
  /** How far it has turned, in radians. */
  readonly angle: number;
  /** It stays where it is until something disturbs it. */
  readonly isResting: boolean;
}

/** Where a moving wall is: its points as drawn, turned by `angle` about the origin, then shifted. */
export interface WallPose {
  readonly id: Id;
  readonly angle: number;
  readonly shift: Vec2;
}

/** One side of an impact. */
export interface ImpactBall {
  /** Its place in the scene's list. */
  readonly index: number;
  readonly id: Id;
  readonly position: Vec2;
  readonly before: Vec2;
  readonly after: Vec2;
}

/** A ball has hit another ball or a wall. */
export interface Impact {
  readonly time: number;
  readonly ball: ImpactBall;
  /** Either another ball or a wall was hit. */
  readonly other: ImpactBall | null;
  readonly wall: { readonly index: number; readonly id: Id; readonly velocity: Vec2 } | null;
  readonly point: Vec2;
  /** A unit vector that points at `ball`. */
  readonly normal: Vec2;
  /** Along the normal, in N s. */
  readonly impulse: number;
  /**
   * Present if it is one of several impacts at one instant that share balls: how many there are.
   * They are solved together, so each ball's `after` is what all of them leave it with.
   */
  readonly together?: number;
}

/** The wall that is nearest to a place, and where on it. */
export interface NearestWall {
  readonly index: number;
  readonly id: Id;
  /** The nearest segment where it now lies, or null on an arc. */
  readonly segment: readonly [Vec2, Vec2] | null;
  /** The closest point on the wall's centre line. */
  readonly point: Vec2;
  /** A unit vector from `point` to the place asked about. */
  readonly normal: Vec2;
  /** To the wall's surface, so less half its thickness. */
  readonly distance: number;
}

/** Something that the user must be told, such as a ball's removal. */
export interface Notice {
  readonly time: number;
  readonly message: string;
}

/** Two things have come into contact. */
export interface Touch {
  readonly time: number;
  readonly ball: Id;
  /** A wall, or a ball that is later in the scene. */
  readonly other: Id;
}

/** A ball's centre has crossed a sensor. */
export interface Crossing {
  readonly time: number;
  readonly ball: Id;
  readonly wall: Id;
  /** On the sensor's centre line. */
  readonly point: Vec2;
}

/** The run has taken something out. A frozen ball lives on as a wall with the same id. */
export interface Removal {
  readonly time: number;
  readonly id: Id;
  readonly reason: 'drained' | 'rule' | 'frozen' | 'broken' | 'crushed' | 'escaped' | 'unlinked';
}

/** Who or what has won a run. */
export interface Winner {
  /** A ball's label or number, the word for a colour, or a counter's name. */
  readonly name: string;
  readonly ball: Id | null;
  readonly color: string | null;
}

/** How a run has ended. */
export interface Result {
  readonly time: number;
  /** Null after a draw. */
  readonly winner: Winner | null;
}

/** What a listener is handed, by the name of the event. */
export interface WorldEvents {
  readonly impact: Impact;
  readonly touch: Touch;
  readonly cross: Crossing;
  readonly remove: Removal;
  readonly end: Result;
}

/** What a cast meets first. */
export interface CastHit {
  readonly time: number;
  /** On the surface of what is met. */
  readonly point: Vec2;
  /** A unit vector that points at the circle. */
  readonly normal: Vec2;
  readonly id: Id;
}

/** What rules have done to a wall since it was drawn. */
export interface WallChange {
  readonly id: Id;
  readonly color?: string;
  readonly scale: number;
}

/** What rules have made of a run, besides moving its balls and breaking its walls. */
export interface Game {
  readonly counters: readonly (readonly [string, number])[];
  readonly changedWalls: readonly WallChange[];
  readonly frozen: readonly DocWall[];
  readonly result: Result | null;
}

/** In joules. The first five less the last two stay level. Heat and work need the meter to be on. */
export interface Energy {
  readonly kinetic: number;
  readonly spin: number;
  /** Above the origin. */
  readonly height: number;
  readonly spring: number;
  /** What impacts, friction, dampers and air have taken. */
  readonly heat: number;
  /** What moving walls have put in. */
  readonly wallWork: number;
  /** What edits, emitters, drains and rules have put in. */
  readonly editWork: number;
}

/** The lasting forces on one ball, in newtons, each summed over all that exerts it. */
export interface Forces {
  readonly weight: Vec2;
  readonly normal: Vec2;
  readonly friction: Vec2;
  /** Of rods, strings and springs. */
  readonly tension: Vec2;
  /** Of the air and the table. */
  readonly drag: Vec2;
}
