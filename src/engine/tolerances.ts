/*
 * Every threshold of the physics, with its unit and purpose. A length is a share of the smaller
 * radius at a contact, unless it says otherwise.
 */

export const STEPS_PER_SECOND = 60;
/** The fixed step, in seconds. */
export const STEP = 1 / STEPS_PER_SECOND;

// Touching, and one instant

/** A gap smaller than this is no gap at all. */
export const TOUCHING = 1e-9;
/** Events this close together, in seconds, are examined for simultaneous impacts. */
export const SAME_INSTANT = 1e-10;
/** An emitter's turn this near to another or to a step's start, in seconds, is taken there. */
export const SAME_TURN = 1e-9;
/** The same for the end of a steered wall's way, which is a sum of two rounded times. */
export const STEP_ROUNDING = 1e-14;
/** A centre is on a sensor's line within this share of the numbers that place it. */
export const ON_THE_LINE = 1e-13;
/** Two things that were in contact have parted at this gap, and may then touch anew. */
export const PARTED = 0.01;
/** A steered wall that has arrived stays ready to move for this many seconds. */
export const PARKED = 0.25;
/** In a simultaneous impact, speeds below this share of the fastest approach are rounding. */
export const IMPACT_PRECISION = 1e-14;

// When a contact persists

/** A lone ball's bouncing is over when its next flight is this short, in seconds, and this low. */
export const LAST_FLIGHT = 1e-4;
export const LAST_HOP = 1e-6;
/** Elsewhere a rebound is dropped if it would rise less than this: with any loss, and with none. */
export const LOSSY_HOP = 1e-2;
export const LOSSLESS_HOP = 1e-5;
/** Between two balls of a crowd, a rebound is played only if it is this share of the approach or more… */
export const LIVELY = 0.5;
/** …or if they approach by this much a step. */
export const CROWD_IMPACT = 0.75;
/** Inside an island, an approach of this much a step is an impact even without restitution. */
export const DEAD_IMPACT = 0.25;
/** Nor is an approach of less than this much a substep one, where two already press on each other. */
export const CREEP = 1e-3;
/** A flight this short, from one partner to another, is part of a collapse. */
export const SHORT_FLIGHT = 1e-2;
/** The same between elastic bodies, which collapse only where a wall closes in on them. */
export const SHORT_ELASTIC_FLIGHT = 0.1;
/** A collapse is over when its losses, 1 − e at each impact, add up to this: e⁻³ of it is left. */
export const COLLAPSED = 3;
/** Losses count this much among free balls that touch. Their rounds of impacts keep a symmetry that the solver would not. */
export const ROUND_LOSS = 1 / 64;
/** The loss that is reckoned for a short flight that a closing wall ends, or a squeezed ball makes. */
export const DRIVEN_LOSS = 1 / 16;
/** A flight this short is no flight. It is reckoned this loss, so that an elastic jam is noticed. */
export const NO_FLIGHT = 1e-4;
export const JAM_LOSS = 1 / 1024;
/** Once its losses add up to this, a jammed elastic ball gets play, to rattle in and so keep its energy. */
export const JAMMED = 1;
export const PLAY = 5e-3;

// Sliding along one wall

/** The widest angle, in radians, that one parabola follows round a curve. */
export const SLIDE_ANGLE = 0.01;
/** A sliding ball that meets a curve, or from a curve, at less than this angle, in radians, has no impact. */
export const SMOOTH_JOINT = 5e-3;
/** A solver body is swept as this much smaller, so that it passes a joint of its floor. */
export const JOINT_CLEARANCE = 2e-6;
/** So it hits a wall a little below the surface, and a substep may end this deep before the hit. */
export const HIT_DEPTH = 8 * JOINT_CLEARANCE;
/** A slip below this share of the ball's speed is rolling. */
export const NO_SLIP = 1e-9;
/** With less room than this inside an arc, a ball does not slide round it: it would turn without end. */
export const SOCKET = 1e-3;

// The contact solver

/** A substep under a load of one weight lasts this share of √(radius / gravity). */
export const SUBSTEP_SHARE = 0.05;
/** An island of this many balls is a crowd. Its substeps are this much longer: left alone, and stirred by a wall. */
export const CROWD_SIZE = 64;
export const CROWD_SUBSTEP = 1.4;
export const STIRRED_SUBSTEP = 1.25;
/** A crowd is searched for parts that have come loose only after every so many steps. */
export const CROWD_REVIEW = 4;
export const MIN_SUBSTEPS = 4;
export const MAX_SUBSTEPS = 16_384;
/** A substep is at most this many times the last, or the forces of a blow would act for too long. */
export const PACE_GROWTH = 1.25;
/** Impacts may end this many substeps in a row as soon as they begin. The next one is played out. */
export const MOST_FALSE_STARTS = 2;
/** The share of its overlap that a contact tries to undo in a substep, and of its force that it gives up. */
export const BIAS = 0.045;
export const SOFTNESS = 0.02;
/** An island of up to this many rows is iterated, at most this often. Larger ones get one iteration. */
export const SMALL_ISLAND = 24;
export const MAX_ITERATIONS = 40;
/** One that has not converged after this many is a stack, which does so sooner if each correction overshoots by this share. */
export const PLAIN_ITERATIONS = 3;
export const OVERSHOOT = 0.7;

/** An iteration that changes speeds by less than this share of a substep's gravity is the last… */
export const CONVERGED = 1e-4;
/** …and so is one that changes them by less than this share of what the second did. */
export const CONVERGED_SHARE = 0.01;
/** A substep ends before a contact has sunk a third of the way to this depth, or else by the least. */
export const SINK_LIMIT = 0.12;
export const WALL_SINK_LIMIT = 0.08;
export const LEAST_SINK = 1e-3;
/** The least where a moving wall presses, as no length of substep would stop that. */
export const LEAST_DRIVEN_SINK = 5e-3;
/** A closed contact that is no deeper than this by the next substep needs no closer look. */
export const SHALLOW = 0.06;
/** A solver body looks for neighbours this much further out, and again once it has gone that far. */
export const NEIGHBOUR_MARGIN = 0.35;
/** The share of that margin which it may use. The rest covers the sag of a substep's parabola. */
export const USABLE_MARGIN = 0.9;
/** A body that goes further than this in a substep is always swept exactly. */
export const BRISK = 0.08;
/** Mass scaling keeps a ball's load below this many of its weights, and its inertia this far below the heaviest. */
export const SCALED_LOAD = 10;
export const SCALED_RATIO = 3;
/**
 * A moving wall slips once its friction is this many times the weight of the island. Without that,
 * a rough ball in a corner wedges itself in with a force that has no limit (Painlevé's paradox).
 */
export const MOST_DRIVE = 5;
/** A ball that a moving wall has squeezed by this much is crushed. */
export const CRUSH = 0.4;
/** A contact without load holds a moving island together across at most this gap. */
export const RELEASE_GAP = 0.05;
/** A lone ball is left to slide once it lies no deeper in its wall than this. */
export const SLIDING_DEPTH = 2e-3;

// Air and table friction

/** A parabola follows a slowed ball until its acceleration has changed by about this share. */
export const DRAG_STRETCH = 0.01;
/** A ball that would come to rest within this way is at rest. */
export const STOPPING_WAY = 1e-9;

// Links

/** A link turns, or a spring swings, through this many radians in a substep, if that is cheap… */
export const FINE_PHASE = 0.01;
/** …which is while an island's substeps a step, times its links, are fewer than this. */
export const FINE_LINK_SUBSTEPS = 1024;
/** Otherwise through this many. A wave along a taut chain may go through more. */
export const ROUGH_PHASE = 0.1;
export const WAVE_PHASE = 0.25;
/** Beyond this many, a substep would no longer follow the motion at all. */
export const UNSTABLE_PHASE = 0.5;
/** Substeps that links have needed are given up over this many seconds, or sooner if not cheap. */
export const LINK_MEMORY = 20;
export const COSTLY_LINK_MEMORY = 0.2;
/** A link that is off its length by more than this share is mended, in this many seconds… */
export const LINK_SLOP = 1e-3;
export const MEND_TIME = 0.02;
/** …but by at most this much in a substep, of which it gets at least this many a step. */
export const MEND_STRIDE = 0.05;
export const MENDING_SUBSTEPS = 24;
/** The give of a rod, as a share of its balls' own. It decides the tensions in an overbraced frame. */
export const LINK_COMPLIANCE = 1e-7;
/** A solve of the links ends when this share of their largest error is left. */
export const LINK_PRECISION = 1e-7;

// Sleep

/**
 * An island is at rest when all of it is slower than this share of √(gravity × radius) for each of
 * its balls, since the solver's own tremor grows with the pile, but at most the second share…
 */
export const SLEEP_SPEED = 3e-6;
export const MAX_SLEEP_SPEED = 5e-3;
/** …and is still slowing down, over two spans of this many times √(radius / gravity). */
export const SLEEP_SPAN = 1.5;

// Depenetration

/** No core is smaller than this share of its radius. */
export const LEAST_CORE = 1e-3;
/** Overlapping balls are pushed this much further apart, so that the pushing comes to an end. */
export const PARTING_MARGIN = 1e-4;
/** The overlap that is left to the solver, between its own bodies. */
export const SOFT_OVERLAP = 0.03;
/** A ball that leaves a wall by this much a step needs no push. */
export const LEAVING = 0.1;
/** This many balls within this distance lie at one point, and are spread out at once. */
export const HEAP_SIZE = 8;
export const HEAP_WIDTH = 1 / 16;
/** A squeezed row that is this straight, in radians, is pushed aside by about this much. */
export const BUCKLE = 0.01;
/** There is no room if this many iterations undo less than this share of the overlaps. */
export const PATIENCE = 200;
export const PROGRESS = 0.01;
/** The user is told of a lack of room from this overlap on. */
export const NOTICEABLE_OVERLAP = 0.01;
/** A dragged wall goes past a ball that it would squeeze noticeably, unless that was squeezed this much already. */
export const DRAG_SQUEEZE = 0.2;
/** A ball grows or splits only if it would still have this much room to fly in. */
export const ROOM_TO_GROW = 0.05;
