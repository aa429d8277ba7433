import { clamp, type Vec2 } from '../geometry/vec.ts';
import type { DocBall, DocEmitter, Id } from '../scene/doc.ts';
import { BALL_FIELDS } from '../scene/kinds/ball.ts';
import { EMITTER_FIELDS } from '../scene/kinds/emitter.ts';
import { LIMITS } from '../scene/limits.ts';
import type { Ball } from '../scene/types.ts';
import { controlOf, type SliderKey, sliderKeys } from './controls.ts';
import { densityOf, withDensity } from './density.ts';
import { RESTING_SPEED } from './diff.ts';
import { memoize } from './memo.ts';
import { byId, pick, putObjects } from './objects.ts';
import { runningBalls } from './present.ts';
import { length, polar, scale } from './vectors.ts';
import type { Workspace } from './workspace.ts';

/** A ball's sliders are those of its fields, and one for its speed, which an emitter has as a field. */
export const BALL_SLIDERS = { speed: EMITTER_FIELDS.speed, ...BALL_FIELDS };
export const BALL_KEYS = sliderKeys(BALL_SLIDERS);

export type BallKey = SliderKey<typeof BALL_SLIDERS>;
export type BallValues = Readonly<Record<BallKey, number>>;

/** A velocity scaled to the very limit may round to just above it. */
export const TOP_SPEED = LIMITS.speed * (1 - 1e-12);

export function forEachKey<T>(valueFor: (key: BallKey) => T): Readonly<Record<BallKey, T>> {
  return Object.fromEntries(BALL_KEYS.map((key) => [key, valueFor(key)])) as Record<BallKey, T>;
}

export const BALL_RANGES = forEachKey((key) => BALL_SLIDERS[key].limits as Vec2);

/** A logarithmic slider scales its balls in proportion, and any other makes them alike. */
function isScaled(key: BallKey): boolean {
  return !BALL_SLIDERS[key].slider.step;
}

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** A direction for a ball that has none. Balls made one after another fan out evenly. */
export function someDirection(id: Id): number {
  return (id + 1) * GOLDEN_ANGLE;
}

type Spread = Record<'low' | 'mean' | 'high', number>;

function readerOf(key: BallKey): (ball: Ball) => number {
  return key === 'speed' ? (ball) => length(ball.velocity) : controlOf(BALL_FIELDS, key).get;
}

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
  known[key] ??= measureSpread(balls, readerOf(key));
  return known[key];
}

export function meanValues(balls: readonly Ball[]): BallValues {
  return forEachKey((key) => spreadOf(balls, key).mean);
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
  const { get } = controlOf(BALL_SLIDERS, key);
  return emitters.reduce((sum, emitter) => sum + get(emitter), 0) / emitters.length;
}

function emittersWith(old: readonly DocEmitter[], key: BallKey, value: number): DocEmitter[] {
  const { get, set } = controlOf<DocEmitter>(BALL_SLIDERS, key);
  const mean = meanOf(old, key);
  const inProportion = old.length > 1 && mean > 0 && isScaled(key);
  return old.map((emitter) =>
    set(emitter, inProportion ? clamp(get(emitter) * (value / mean), ...BALL_RANGES[key]) : value),
  );
}

/** Scales all in proportion to a new mean, or as far toward it as the limits let every ball go. */
export function withMean<B extends Ball>(balls: readonly B[], key: BallKey, target: number): B[] {
  const { low, mean, high } = spreadOf(balls, key);
  const [least, most] = key === 'speed' ? [0, TOP_SPEED] : BALL_RANGES[key];
  const factor = clamp(target / mean, least && least / low, most / high);
  if (key === 'speed') {
    return balls.map((ball) => ({ ...ball, velocity: scale(ball.velocity, factor) }));
  }
  const { get, set } = controlOf<B>(BALL_FIELDS, key);
  return balls.map((ball) =>
    set(ball, clamp(low === high ? target : get(ball) * factor, least, most)),
  );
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
  if (old === committed.balls) {
    const ball = { ...toolDefaults.ball, [key]: value };
    const isWeighed = key === 'radius' && toolDefaults.massFromDensity;
    workspace.setToolDefaults({
      ball: isWeighed ? withDensity(ball, densityOf(toolDefaults.ball)) : ball,
    });
  }
  const emitters = targetEmitters({ doc: committed, selection });
  if (emitters.length > 0) {
    workspace.preview(putObjects(committed, { emitters: emittersWith(emitters, key, value) }));
    return;
  }
  if (old.length === 0) return;

  const atRest = key === 'speed' && spreadOf(old, key).mean === 0;
  let balls: readonly DocBall[];
  if (!isScaled(key)) {
    const { set } = controlOf<DocBall>(BALL_FIELDS, key);
    balls = old.map((ball) => set(ball, value));
  } else if (value === spreadOf(old, key).mean) balls = old;
  else balls = atRest ? launched(old, value, workspace) : withMean(old, key, value);
  workspace.preview(putObjects(committed, { balls }), { exactVelocities: atRest });
}
