import { describe, expect, it } from 'vitest';
import { energy, escapes, linkError, overlap } from '../../../bench/quality.ts';
import { World } from '../../../src/index.ts';
import { apart, peak, run, speed } from './build.ts';

/** The same physics seen differently. Scaling lengths and gravity alike leaves times unchanged. */
const VIEWS = [
  { name: 'as given', turn: 0, flip: 1, scale: 1, reversed: false },
  { name: 'mirrored, in another order', turn: 0, flip: -1, scale: 1, reversed: true },
  { name: 'turned', turn: 0.7, flip: 1, scale: 1, reversed: false },
  { name: 'turned and small', turn: 2.4, flip: -1, scale: 0.05, reversed: false },
  { name: 'turned and large', turn: -1.9, flip: 1, scale: 70, reversed: true },
];

function mapper({ turn, flip, scale }) {
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return ([x, y]) => [scale * (cos * flip * x - sin * y), scale * (sin * flip * x + cos * y)];
}

const inOrder = (list, view) => (view.reversed ? list.toReversed() : list);

function viewWall(wall, view) {
  const map = mapper(view);
  const seen = { ...wall, thickness: view.scale * (wall.thickness ?? 0) };
  if (wall.points) seen.points = (view.reversed ? wall.points.toReversed() : wall.points).map(map);
  if (wall.arc) {
    const { center, radius, from, to } = wall.arc;
    seen.arc = { center: map(center), radius: view.scale * radius };
    if (from !== undefined) {
      const ends = view.flip > 0 ? [from, to] : [Math.PI - to, Math.PI - from];
      [seen.arc.from, seen.arc.to] = ends.map((angle) => angle + view.turn);
    }
  }
  if (wall.motion) {
    const { velocity = [0, 0], spin = 0, pivot, oscillation } = wall.motion;
    seen.motion = { velocity: map(velocity), spin: view.flip * spin };
    if (pivot) seen.motion.pivot = map(pivot);
    if (oscillation) {
      seen.motion.oscillation = { ...oscillation, amplitude: map(oscillation.amplitude) };
    }
  }
  return seen;
}

function viewScene(scene, view) {
  const map = mapper(view);
  const walls = scene.walls.map((wall) => viewWall(wall, view));
  return {
    ...scene,
    gravity: map(scene.gravity),
    walls: inOrder(walls, view),
    balls: inOrder(scene.balls, view).map((ball) => ({
      ...ball,
      position: map(ball.position),
      velocity: map(ball.velocity),
      radius: view.scale * ball.radius,
      spin: view.flip * (ball.spin ?? 0),
    })),
    ...(scene.links && {
      links: inOrder(scene.links, view).map((link) => viewLink(link, scene, view)),
    }),
    ...(scene.tableFriction && { tableFriction: view.scale * scene.tableFriction }),
    ...(scene.air && {
      air: {
        density: (scene.air.density ?? 0) / view.scale ** 3,
        viscosity: (scene.air.viscosity ?? 0) / view.scale,
      },
    }),
  };
}

function viewLink(link, { balls }, view) {
  const place = (index) => (view.reversed ? balls.length - 1 - index : index);
  return {
    ...link,
    from: place(link.from),
    to: Array.isArray(link.to) ? mapper(view)(link.to) : place(link.to),
    ...(link.length && { length: view.scale * link.length }),
  };
}

function check(answer, view) {
  const map = mapper(view);
  const { scale } = view;
  const input = viewScene(answer.scene, view);
  const { end, collisions } = run(input, answer.time);
  const balls = inOrder(end.balls, view);
  const up = map([0, 1 / scale]);
  const heightOf = ([x, y]) => x * up[0] + y * up[1];
  expect(balls).toHaveLength(input.balls.length);
  const errors = (answer.balls ?? []).flatMap((want, index) => {
    const { position, velocity, spin, radius } = balls[index];
    return [
      want.position && apart(position, map(want.position)),
      want.velocity && apart(velocity, map(want.velocity)),
      want.distance && Math.abs(Math.hypot(...position) - scale * want.distance),
      want.spin && Math.abs(spin - view.flip * want.spin) * radius,
      want.speed && Math.abs(speed(balls[index]) - scale * want.speed),
      want.height && Math.abs(heightOf(position) - scale * want.height),
    ].filter((error) => error !== undefined);
  });
  if (answer.staysMirrored) {
    const reflect = (vector) => vector.map((part, axis) => part - 2 * heightOf(vector) * up[axis]);
    answer.scene.balls.forEach(({ position: [x, y] }, index) => {
      const twin = answer.scene.balls.findIndex(({ position }) => apart(position, [x, -y]) < 1e-9);
      for (const key of ['position', 'velocity'])
        errors.push(apart(reflect(balls[index][key]), balls[twin][key]));
    });
  }
  for (const error of errors) expect(error / scale).toBeLessThanOrEqual(answer.within);
  if ('collisions' in answer) expect(collisions).toBe(answer.collisions);
  if (answer.energyDrift) {
    const drift = energy(end) / energy(new World(input).toScene()) - 1;
    expect(Math.abs(drift)).toBeLessThanOrEqual(answer.energyDrift);
  }
  if (answer.energyGain) {
    const first = energy(new World(input).toScene());
    expect(peak(input, answer.time, energy) / first - 1).toBeLessThanOrEqual(answer.energyGain);
  }
  if (answer.peakOverlap)
    expect(peak(input, answer.time, overlap)).toBeLessThanOrEqual(answer.peakOverlap);
  if (answer.topSpeed) {
    expect(Math.max(...balls.map(speed)) / scale).toBeLessThanOrEqual(answer.topSpeed);
  }
  if (answer.overlap) expect(overlap(end)).toBeLessThanOrEqual(answer.overlap);
  if (answer.linkError) expect(linkError(end)).toBeLessThanOrEqual(answer.linkError);
  if (answer.staysInside) expect(escapes(end)).toBe(0);
}

/** Tests a scene with a known answer in every view, unless it amplifies rounding. */
export function knownAnswer(name, answer) {
  const views = answer.isSensitive ? VIEWS.slice(0, 2) : VIEWS;
  describe(name, () => {
    for (const view of views) it(view.name, () => check(answer, view));
  });
}
