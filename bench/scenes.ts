import { seededRandom } from '../src/geometry/random.ts';
import { distanceToSegment } from '../src/geometry/segment.ts';
import { cos, sin } from '../src/geometry/trig.ts';
import { TAU, type Vec2 } from '../src/geometry/vec.ts';
import type { Ball, Material, PolylineWall, Scene } from '../src/scene/types.ts';
import { isInside } from './quality.ts';

/* The scenes that the benchmark and the tests share. Each is seeded and starts without overlap. */

export const ELASTIC: Material = { restitution: 1, friction: 0 };
const GRITTY: Material = { restitution: 0.3, friction: 0.3 };
export const EARTH: Vec2 = [0, -9.81];

export function loop(points: readonly Vec2[], material: Material = ELASTIC): PolylineWall {
  return { points, closed: true, thickness: 0, ...material };
}

export function box(width: number, height: number, material?: Material): PolylineWall {
  const corners: Vec2[] = [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ];
  return loop(corners, material);
}

export function ball(position: Vec2, radius: number, rest: Partial<Ball> = {}): Ball {
  return { position, velocity: [0, 0], radius, mass: 1, spin: 0, ...ELASTIC, ...rest };
}

export function scene(walls: Scene['walls'], balls: Ball[], gravity: Vec2 = [0, 0]): Scene {
  return { format: 'carom', version: 1, gravity, ballCollisions: true, walls, balls };
}

export function polar(length: number, angle: number): Vec2 {
  return [length * cos(angle), length * sin(angle)];
}

/** Balls at random free places that `propose` offers, all at one speed in random directions. */
function scatter(
  count: number,
  radius: number,
  speed: number,
  propose: (random: () => number) => Vec2 | null,
): Ball[] {
  const random = seededRandom(count);
  const taken = new Map<number, Vec2[]>();
  const cellOf = (x: number, y: number): number =>
    Math.floor(x / (2 * radius)) * 1e6 + Math.floor(y / (2 * radius));
  const around = [-1e6 - 1, -1e6, -1e6 + 1, -1, 0, 1, 1e6 - 1, 1e6, 1e6 + 1];
  const balls: Ball[] = [];
  while (balls.length < count) {
    const place = propose(random);
    if (!place) continue;
    const [x, y] = place;
    const cell = cellOf(x, y);
    const touches = ([u, v]: Vec2): boolean =>
      (u - x) * (u - x) + (v - y) * (v - y) <= 4 * radius * radius;
    if (around.some((offset) => taken.get(cell + offset)?.some(touches))) continue;
    taken.set(cell, [...(taken.get(cell) ?? []), place]);
    balls.push(ball(place, radius, { velocity: polar(speed, TAU * random()) }));
  }
  return balls;
}

/** Fills 20% of a square. The balls' order has nothing to do with their places. */
export function gas(count: number, gravity: Vec2 = [0, 0], speed: number = 3): Scene {
  const side = Math.sqrt((count * Math.PI * 0.01) / 0.2);
  const across = (random: () => number): number => 0.101 + (side - 0.202) * random();
  const balls = scatter(count, 0.1, speed, (random) => [across(random), across(random)]);
  return scene([box(side, side)], balls, gravity);
}

export function star(speed: number): Scene {
  const points = Array.from({ length: 10 }, (_, at) =>
    polar(at % 2 === 0 ? 5 : 2, TAU * (at / 10 + 0.25)),
  );
  const balls = scatter(200, 0.05, speed, (random) => {
    const place: Vec2 = [10 * random() - 5, 10 * random() - 5];
    const isClear = points.every(
      (a, at) => distanceToSegment(place, a, points[(at + 1) % 10]) > 0.06,
    );
    return isClear && isInside(place, points) ? place : null;
  });
  return scene([loop(points)], balls);
}

export function scribble(): Scene {
  const reach = (angle: number): number =>
    13.6 + 0.9 * sin(7 * angle) + 0.4 * sin(23 * angle + 1) + 0.1 * sin(101 * angle + 2);
  const points = Array.from({ length: 10_000 }, (_, at) => {
    const angle = (TAU * at) / 10_000;
    return polar(reach(angle), angle);
  });
  const balls = scatter(1000, 0.1, 20, (random) => polar(12 * Math.sqrt(random()), TAU * random()));
  return scene([loop(points)], balls);
}

/** `scale` multiplies every length. */
export function pile(count: number, scale: number = 1, seed: number = 1): Scene {
  const random = seededRandom(seed);
  const width = count > 1000 ? 18 : 8;
  const pitch = 0.26;
  const columns = Math.floor(width / pitch);
  const balls = Array.from({ length: count }, (_, index) => {
    const x = (width / columns) * ((index % columns) + 0.5) + 0.018 * (random() - 0.5);
    const y = pitch * (Math.floor(index / columns) + 1);
    return ball([scale * x, scale * y], scale * (0.08 + 0.04 * random()), GRITTY);
  });
  const height = pitch * (count / columns + 4);
  return scene([box(scale * width, scale * height, GRITTY)], balls, EARTH);
}

/** A pile of 100 in a box of 2 by 3 m that is shaken up and down by 0.5 m, ten times a second. */
export function shakenBox(seed: number = 1): Scene {
  const random = seededRandom(seed);
  const balls = Array.from({ length: 100 }, (_, index) => {
    const row = Math.floor(index / 8);
    const place: Vec2 = [0.1225 + 0.2415 * (index % 8) + 0.06 * (row % 2), 0.13 + 0.2265 * row];
    return ball(place, 0.08 + 0.036 * random(), GRITTY);
  });
  const oscillation = { amplitude: [0, 0.5] as const, period: 0.1, phase: 0 };
  const motion = { velocity: [0, 0] as const, spin: 0, oscillation };
  return scene([{ ...box(2, 3, GRITTY), motion }], balls, EARTH);
}

export function drum(seed: number = 1): Scene {
  const random = seededRandom(seed);
  const material = { ...GRITTY, friction: 0.5 };
  const balls: Ball[] = [];
  for (let y = -5.2; balls.length < 1000; y += 0.26) {
    for (let x = -5.2; x < 5.3 && balls.length < 1000; x += 0.26) {
      if (x * x + y * y > 5.3 * 5.3) continue;
      balls.push(ball([x + 0.018 * (random() - 0.5), y], 0.08 + 0.04 * random(), material));
    }
  }
  const rim = Array.from({ length: 48 }, (_, at) => polar(5.5, (TAU * at) / 48));
  const motion = { velocity: [0, 0] as const, spin: 0.27, pivot: [0, 0] as const };
  return scene([{ ...loop(rim, material), motion }], balls, EARTH);
}

export function crush(seed: number = 1): Scene {
  const random = seededRandom(seed);
  const balls: Ball[] = [];
  const fillRows = (total: number, radius: number, mass: number, from: number): number => {
    const pitch = 2.3 * radius;
    let y = from;
    for (; balls.length < total; y += pitch) {
      const columns = Math.floor((2 * (0.75 * y - 1.5 * radius)) / pitch) + 1;
      for (let column = 0; column < columns && balls.length < total; column++) {
        const x = pitch * (column - (columns - 1) / 2) + 0.2 * radius * (random() - 0.5);
        balls.push(ball([x, y], radius, { ...GRITTY, mass }));
      }
    }
    return y;
  };
  fillRows(320, 0.4, 1000, fillRows(300, 0.1, 1, 0.4) + 0.5);
  const vee: Vec2[] = [
    [0, 0],
    [7.5, 10],
    [-7.5, 10],
  ];
  return scene([loop(vee, GRITTY)], balls, EARTH);
}

export function bounce(): Scene {
  return scene([box(4, 40)], [ball([2, 2.1], 0.1)], EARTH);
}
