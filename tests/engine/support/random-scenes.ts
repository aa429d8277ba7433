import fc from 'fast-check';
import { isInside } from '../../../bench/quality.ts';
import { seededRandom } from '../../../src/geometry/random.ts';
import { distanceToSegment, World } from '../../../src/index.ts';
import { seeded } from '../../support/rounds.ts';
import { apart, arc, ball, circle, EARTH, line, polar, scene, times, wall } from './build.ts';

export function chance(seed) {
  const random = seededRandom(seed);
  const between = (low, high) => low + (high - low) * random();
  return {
    between,
    logBetween: (low, high) => low * (high / low) ** random(),
    whole: (low, high) => Math.floor(between(low, high + 1)),
    pick: (options) => options[Math.floor(random() * options.length)],
    angle: () => between(0, 2 * Math.PI),
  };
}

export function forSeeds(runs, check) {
  const property = fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => check(chance(seed)));
  fc.assert(property, seeded(runs));
}

/** A closed outline round the origin, with sharp corners, repeated points and tiny segments. */
export function outline(dice) {
  const corners = dice.whole(3, 14);
  return times(corners, (at) => {
    const angle = ((at + dice.between(0, 0.45)) * 2 * Math.PI) / corners;
    const [x, y] = polar(dice.pick([dice.between(1, 2), dice.between(2, 6)]), angle);
    const hair = dice.logBetween(1e-13, 1e-3);
    return [[x, y], ...dice.pick([[], [], [[x, y]], [[x - hair * y, y + hair * x]]])];
  }).flat();
}

export function clearance(point, points) {
  return Math.min(
    ...points.map((a, at) => distanceToSegment(point, a, points[(at + 1) % points.length])),
  );
}

export function pointInside(dice, points, margin) {
  for (;;) {
    const point = [dice.between(-3, 3), dice.between(-3, 3)];
    if (isInside(point, points) && clearance(point, points) > margin) return point;
  }
}

export function material(dice) {
  return {
    restitution: dice.pick([0, 1, 1, dice.between(0, 1)]),
    friction: dice.pick([0, 0, dice.between(0, 1), dice.between(0, 10)]),
  };
}

/** A segment, a point, an arc, a circle or a zigzag. */
export function obstacle(dice) {
  const [x, y] = [dice.between(-2, 2), dice.between(-2, 2)];
  const rest = { ...material(dice), thickness: dice.pick([0, 0, dice.between(0, 0.2)]) };
  const from = dice.angle();
  return dice.pick([
    line(x, y, x + dice.between(-2, 2), y + dice.between(-2, 2), rest),
    line(x, y, x, y, rest),
    arc([x, y], dice.logBetween(0.02, 3), from, from + dice.angle(), rest),
    circle([x, y], dice.logBetween(0.02, 1), rest),
    wall(
      times(5, (at) => [x + 0.3 * at, y + dice.between(-0.3, 0.3)]),
      rest,
    ),
  ]);
}

export function motion(dice) {
  const oscillation = { amplitude: polar(0.5, dice.angle()), period: dice.between(0.2, 3) };
  return dice.pick([
    { spin: dice.between(-10, 10) },
    { velocity: polar(dice.between(0, 2), dice.angle()) },
    { oscillation, spin: dice.pick([0, 2]) },
  ]);
}

export function looseBall(dice, points, radius) {
  const velocity = polar(dice.pick([0, dice.logBetween(0.01, 30)]), dice.angle());
  const rest = { ...material(dice), radius, mass: dice.pick([1, dice.logBetween(0.03, 30)]) };
  return ball(...pointInside(dice, points, radius), ...velocity, rest);
}

/** Up to 120 balls of all materials among still obstacles, none overlapping anything. */
export function clearScene(dice) {
  const points = outline(dice);
  const obstacles = times(dice.whole(0, 4), () => obstacle(dice));
  const walls = [wall(points, { closed: true, ...material(dice) }), ...obstacles];
  const probe = new World(scene(walls, []));
  const balls = [];
  for (let attempt = dice.whole(1, 120); attempt > 0; attempt--) {
    const next = looseBall(dice, points, dice.logBetween(0.04, 0.2));
    const isClear = (other) => apart(other.position, next.position) > other.radius + next.radius;
    if (probe.nearestWall(next.position).distance > next.radius && balls.every(isClear))
      balls.push(next);
  }
  return scene(walls, balls, EARTH);
}
