/* Every threshold of the physics. Lengths are in radii of the ball concerned, unless they say. */

export const STEPS_PER_SECOND = 60;
/** The fixed step, in seconds. */
export const STEP = 1 / STEPS_PER_SECOND;

// When a contact lasts

/** A gap or a hop smaller than this is no gap at all. */
export const TOUCHING = 1e-9;
/** A lone ball's bouncing is over when its next flight is this short, in seconds, and this low. */
export const LAST_FLIGHT = 1e-4;
export const LAST_HOP = 1e-6;
/** Between opposing walls with less room than this, a ball does not rattle. */
export const SNUG = 1e-6;
/** With less room than this inside an arc, a ball does not glide round it: it would turn without end. */
export const SOCKET = 1e-3;
/** A flight shorter than this, between impacts from different sides, is a rattle. */
export const RATTLE = 1e-2;
/** A rattle is over when the restitutions of its impacts multiply to less than this. */
export const SPENT_REBOUND = 0.05;
/** Rattles in a row that end the rebound of a ball which is in a pile or overlaps. */
export const PILE_RATTLES = 16;
/** Rattles in a row after which a moving wall has jammed an elastic ball. */
export const DRIVEN_RATTLES = 256;
/**
 * Impacts in a row with no flight at all between them, after which elastic balls are jammed.
 * Touching balls at a mass ratio of a million make 3,141 and then do come free.
 */
export const JAMMED_IMPACTS = 4096;

// Gliding along one wall

/** The widest angle, in radians, that one parabola follows round a curve. */
export const GLIDE_ANGLE = 0.01;
/** More than such a parabola can stray from the curve. */
export const GLIDE_STRAY = 2e-6;

// The contact solver

/** A tick lasts about this share of √(radius / gravity), the time scale of a settling ball. */
export const TICK_SHARE = 0.045;
export const MIN_TICKS = 4;
export const MAX_TICKS = 4096;
/** Each further this many balls of a pile's depth need the same number of ticks again. */
export const DEPTH_PER_TICKS = 40;
/** A large, shallow pile that is slower than this share of √(gravity × radius) gets this share of them. */
export const QUIET_SPEED = 0.5;
export const QUIET_TICKS = 0.75;
/** Passes over the contacts in a tick. While rows × passes stays this small, there may be more. */
export const PASSES = 3;
export const MAX_PASSES = 200;
export const SMALL_PROBLEM = 3000;
/** A pass that changes speeds by less than this share of a tick's gravity is the last. */
export const SETTLED = 0.02;
/** So is one that changes them by less than this share of what the first pass did. */
export const SOLVED = 1e-4;
/** A ball gets ballast under one this many times heavier, until its load would sink it this far. */
export const BALLAST_RATIO = 3;
export const BALLAST_SINK = 0.01;
/** Dead balls in a pile that would sink this far into each other in a tick meet in an impact. */
export const BLOW = 0.06;
/** Balls that would sink this far into each other in a tick meet in an impact even as they rattle. */
export const HARD_BLOW = 0.1;
/** How far a ball may sink into what it rests on before the sweep steps in. */
export const SLOP = 0.05;
/** A ball already deeper than that may lose this share of its distance from the wall in one go. */
export const SQUEEZE = 1 / 256;
/** A still wall never comes nearer to a ball's centre than this. */
export const CORE = 0.5;
/** A ball that a moving wall has squeezed by this much against another wall is crushed. */
export const CRUSH = 0.5;
/** A load on the walls of more than this many times a pile's weight is a blow or a jam. */
export const STEADY_WEIGHTS = 8;
/**
 * However light or heavy the pile, a moving wall is jammed only by a load that would move its ball
 * by at least the first of these in a tick, and always by one that would move it by the second.
 */
export const LEAST_JAM = 0.01;
export const MOST_JAM = 0.5;
/** A contact that carries no load is let go once its gap is this wide. */
export const RELEASE_GAP = 0.05;

// Easing overlaps apart

/** Deeper overlaps are eased apart: between balls, and between a ball and a wall. */
export const BALL_OVERLAP = 0.015;
export const WALL_OVERLAP = 0.002;
/** How much of an overlap is undone in one step. */
export const EASE_RATE = 0.1;
/** A ball that overlaps this many others of its size meets only walls until it is dug out. */
export const BURIED_UNDER = 12;

// Sleep

/**
 * A pile sleeps once all its balls have been slower than this share of √(gravity × radius), times
 * the root of their number, since the solver's own tremor grows with the pile…
 */
export const SLEEP_SPEED = 0.0015;
export const MAX_SLEEP_SPEED = 0.04;
/** …for this many times √(radius / gravity). For 10 cm balls on Earth that is 0.3 s. */
export const SLEEP_TIME = 3;
