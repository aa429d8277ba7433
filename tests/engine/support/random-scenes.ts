import fc from 'fast-check';
import { isInside } from '../../../bench/quality.ts';
import { distanceToSegment, World } from '../../../src/index.ts';
import { seeded } from '../../support/rounds.ts';
import {
  apart,
  arc,
  ball,
  circle,
  EARTH,
  G,
  line,
  path,
  polar,
  room,
  scene,
  times,
  wall,
} from './build.ts';
import { chance } from './chance.ts';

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

function anyMass(dice, ratio) {
  return dice.pick([1, dice.logBetween(ratio ** -0.5, ratio ** 0.5)]);
}

/** A box that is nearly full of balls of all materials, with masses up to a million to one. */
export function crowdedBox(dice) {
  const [columns, rows] = [dice.whole(1, 7), dice.whole(2, 8)];
  const ratio = dice.pick([1, 100, 1e6]);
  const shared = dice.pick([material(dice), null]);
  const pace = dice.pick([0, 1, 10]);
  const balls = times(columns * rows, (at) =>
    ball(
      0.1 + 0.2 * (at % columns),
      0.1 + 0.2 * Math.floor(at / columns),
      ...polar(pace, dice.angle()),
      {
        radius: dice.between(0.07, 0.1),
        mass: anyMass(dice, ratio),
        ...(shared ?? material(dice)),
      },
    ),
  );
  const walls = [room(0.2 * columns, 0.2 * rows + dice.pick([0, 1]), material(dice))];
  return scene(walls, balls, dice.pick([EARTH, EARTH, [0, 0]]));
}

/** The same with balls that are too large for it. */
export function overfullBox(dice) {
  const start = crowdedBox(dice);
  const growth = dice.between(1.2, 1.6);
  return {
    ...start,
    balls: start.balls.map((each) => ({ ...each, radius: growth * each.radius })),
  };
}

/** A row in a channel too narrow for one ball to get by another, whether or not it is long enough. */
export function singleFile(dice) {
  const count = dice.whole(2, 12);
  const pitch = dice.pick([0.17, 0.2, 0.3]);
  const ratio = dice.pick([1, 1e6]);
  const balls = times(count, (at) =>
    ball(pitch * (at + 0.5), dice.between(0.1, 0.13), dice.between(-30, 30), 0, {
      mass: anyMass(dice, ratio),
      ...material(dice),
    }),
  );
  return scene(
    [room(pitch * count, 0.23, material(dice))],
    balls,
    polar(dice.pick([0, G, 100 * G]), dice.angle()),
  );
}

/** Touching balls on a lattice, thrown at each other. Each has its mirror image in the x axis. */
export function mirroredCrowd(dice) {
  const restitution = dice.pick([1, dice.between(0.7, 1)]);
  const pairs = times(24, (at) => {
    const [column, row] = [at % 6, Math.floor(at / 6)];
    const [x, y] = [0.1 * Math.sqrt(3) * column, 0.2 * row + 0.1 * (column % 2)];
    const [vx, vy] = dice.pick([[0, 0], polar(1, dice.angle())]);
    const rest = { restitution, mass: anyMass(dice, 10) };
    return y === 0
      ? [ball(x, 0, vx, 0, rest)]
      : [ball(x, y, vx, vy, rest), ball(x, -y, vx, -vy, rest)];
  });
  const balls = pairs.filter(() => dice.between(0, 1) < 0.6).flat();
  const shuffled = balls.map((each) => [dice.between(0, 1), each]).sort(([a], [b]) => a - b);
  return scene(
    [wall(path(-0.1, -2, 3, -2, 3, 2, -0.1, 2), { closed: true })],
    shuffled.map(([, each]) => each),
  );
}

/** Up to 30 balls in a room, joined by links of all types, in air or on a table or neither. */
export function linkedCrowd(dice) {
  const count = dice.whole(2, 30);
  const shared = dice.pick([{}, material(dice), null]);
  const pace = dice.pick([0.01, 2, 10]);
  const balls = times(count, (at) =>
    ball(0.5 + 0.4 * (at % 6), 0.5 + 0.4 * Math.floor(at / 6), ...polar(pace, dice.angle()), {
      radius: dice.between(0.05, 0.19),
      mass: anyMass(dice, 100),
      inertia: dice.pick([0.4, 1, 1e12]),
      rollingResistance: dice.pick([0, 0, 0.1]),
      ...(shared ?? material(dice)),
    }),
  );
  const links = times(dice.whole(0, count), (at) => {
    const to = dice.pick([at - 1, at - 1, at - 6, -1]);
    return {
      type: dice.pick(['rod', 'string', 'spring']),
      from: at,
      to: to < 0 ? [dice.between(0, 3), 3] : to,
      stiffness: dice.logBetween(1, 1e4),
      damping: dice.pick([0, dice.logBetween(0.1, 100)]),
      restitution: dice.pick([0, 0.5, 1]),
    };
  });
  const drag = dice.pick([{}, {}, { air: { density: 20, viscosity: 0.1 } }, { tableFriction: 2 }]);
  return scene([room(3, 3)], balls, dice.pick([EARTH, EARTH, [0, 0]]), { links, ...drag });
}
