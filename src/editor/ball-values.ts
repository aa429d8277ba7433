import { clamp, type Vec2 } from '../geometry/vec.ts';
import type { DocBall, DocEmitter, Id } from '../scene/doc.ts';
import { LIMITS } from '../scene/limits.ts';
import type { Ball } from '../scene/types.ts';
import { RESTING_SPEED } from './diff.ts';
import { memoize } from './memo.ts';
import { byId, pick, putObjects } from './objects.ts';
import { runningBalls } from './present.ts';
import { length, polar, scale } from './vectors.ts';
import type { Workspace } from './workspace.ts';

export type BallKey = 'speed' | 'radius' | 'mass' | 'restitution' | 'friction';
export type BallValues = Readonly<Record<BallKey, number>>;

/** A velocity scaled to the very limit may round to just above it. */
export const TOP_SPEED = LIMITS.speed * (1 - 1e-12);

export const BALL_RANGES: Readonly<Record<BallKey, Vec2>> = {
  speed: [0, LIMITS.speed],
  radius: [LIMITS.minRadius, LIMITS.maxRadius],
  mass: [LIMITS.minMass, LIMITS.maxMass],
  restitution: [0, 1],
  friction: [0, LIMITS.friction],
};

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** A direction for a ball that has none. Balls made one after another fan out evenly. */
export function someDirection(id: Id): number {
  return (id + 1) * GOLDEN_ANGLE;
}

type Spread = Record<'low' | 'mean' | 'high', number>;

const READERS: Readonly<Record<BallKey, (ball: Ball) => number>> = {
  speed: (ball) => length(ball.velocity),
  radius: (ball) => ball.radius,
  mass: (ball) => ball.mass,
  restitution: (ball) => ball.restitution,
  friction: (ball) => ball.friction,
};

const spreads = memoize((_balls: readonly Ball[]): Partial<Record<BallKey, Spread>> => ({}));

function measureSpread(balls: readonly Ball[], read: (ball: Ball) => number): Spread {
  let low = Infinity;
  let high = -Infinity;
  let sum = 0;
  for (let i = 0; i < balls.length; i++) {
    const value = read(balls[i]);
    if (value < low) low = value;
    if (value > high) high = value;
    sum += value;
  }
  // The clamp makes the mean of equal values that very value.
  return { low, high, mean: clamp(sum / balls.length, low, high) };
}

/** Each is measured once for a list, and only when a slider asks for it. */
function spreadOf(balls: readonly Ball[], key: BallKey): Spread {
  const known = spreads(balls);
  known[key] ??= measureSpread(balls, READERS[key]);
  return known[key];
}

export function meanValues(balls: readonly Ball[]): BallValues {
  const keys = Object.keys(BALL_RANGES) as BallKey[];
  return Object.fromEntries(keys.map((key) => [key, spreadOf(balls, key).mean])) as BallValues;
}

/** The balls that sliders act on: the selected ones, or else all. */
export function targetBalls({
  doc,
  selection,
}: Pick<Workspace, 'doc' | 'selection'>): readonly DocBall[] {
  const { balls } = pick(doc, selection);
  return balls.length > 0 ? balls : doc.balls;
}

/** The emitters that sliders act on in place of balls: the selected ones, or all if no ball is. */
export function targetEmitters({
  doc,
  selection,
}: Pick<Workspace, 'doc' | 'selection'>): readonly DocEmitter[] {
  const { balls, emitters = [] } = pick(doc, selection);
  if (balls.length > 0) return [];
  return emitters.length > 0 || doc.balls.length > 0 ? emitters : (doc.emitters ?? []);
}

/** What a slider shows: the mean over whatever it acts on. */
export function sliderValue(
  state: Pick<Workspace, 'doc' | 'selection' | 'toolDefaults'>,
  key: BallKey,
): number {
  const emitters = targetEmitters(state);
  if (emitters.length > 0) return meanOf(emitters, key);
  const balls = targetBalls(state);
  return balls.length > 0 ? spreadOf(balls, key).mean : state.toolDefaults.ball[key];
}

function meanOf(emitters: readonly DocEmitter[], key: BallKey): number {
  return emitters.reduce((sum, emitter) => sum + emitter[key], 0) / emitters.length;
}

function emittersWith(old: readonly DocEmitter[], key: BallKey, value: number): DocEmitter[] {
  const mean = meanOf(old, key);
  const isScaled = old.length > 1 && mean > 0 && key !== 'restitution' && key !== 'friction';
  return old.map((emitter) => ({
    ...emitter,
    [key]: isScaled ? clamp(emitter[key] * (value / mean), ...BALL_RANGES[key]) : value,
  }));
}

/** Scales all in proportion to a new mean, or as far toward it as the limits let every ball go. */
export function withMean<B extends Ball>(
  balls: readonly B[],
  key: 'speed' | 'radius' | 'mass',
  target: number,
): B[] {
  const { low, mean, high } = spreadOf(balls, key);
  const [least, most] = key === 'speed' ? [0, TOP_SPEED] : BALL_RANGES[key];
  const factor = clamp(target / mean, least && least / low, most / high);
  return balls.map((ball) => {
    if (key === 'speed') return { ...ball, velocity: scale(ball.velocity, factor) };
    return { ...ball, [key]: clamp(low === high ? target : ball[key] * factor, least, most) };
  });
}

/** Gives a speed to balls that start at rest, along the way they are going now if they move. */
function launched(balls: readonly DocBall[], speed: number, workspace: Workspace): DocBall[] {
  const running = byId(runningBalls(balls, workspace.present));
  return balls.map((ball) => {
    const { velocity } = running.get(ball.id) ?? ball;
    const now = length(velocity);
    const way = now > RESTING_SPEED ? scale(velocity, 1 / now) : polar(1, someDirection(ball.id));
    return { ...ball, velocity: scale(way, Math.min(speed, TOP_SPEED)) };
  });
}

/**
 * Previews a slider's value. It always starts from the committed balls, so that a drag to an
 * extreme and back loses neither directions nor proportions.
 */
export function previewBallValue(workspace: Workspace, key: BallKey, value: number): void {
  const { committed, selection, toolDefaults } = workspace;
  const old = targetBalls({ doc: committed, selection });
  if (old === committed.balls)
    workspace.setToolDefaults({ ball: { ...toolDefaults.ball, [key]: value } });
  const emitters = targetEmitters({ doc: committed, selection });
  if (emitters.length > 0) {
    workspace.preview(putObjects(committed, { emitters: emittersWith(emitters, key, value) }));
    return;
  }
  if (old.length === 0) return;

  const atRest = key === 'speed' && spreadOf(old, key).mean === 0;
  let balls: readonly DocBall[];
  if (value === spreadOf(old, key).mean && key !== 'restitution' && key !== 'friction') balls = old;
  else if (atRest) balls = launched(old, value, workspace);
  else if (key === 'restitution' || key === 'friction') {
    balls = old.map((ball) => (ball[key] === value ? ball : { ...ball, [key]: value }));
  } else balls = withMean(old, key, value);
  workspace.preview(putObjects(committed, { balls }), { exactVelocities: atRest });
}
