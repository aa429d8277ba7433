/* What the examples are built from. Its arithmetic gives the same bits in every engine. */

import { cos, sin } from '../../src/geometry/trig.ts';
import { distance, TAU, type Vec2 } from '../../src/geometry/vec.ts';
import type { BallInput, SceneInput, WallInput } from '../../src/scene/input.ts';
import type { Note, Region } from '../../src/scene/types.ts';

export interface Example {
  /** Its file's name, and its name in a link. */
  readonly id: string;
  /** The thumbnail shows this second of the run, with this many seconds of trail. */
  readonly pose: readonly [time: number, trail: number];
  /** All that is left to chance comes from `random`, which is seeded. */
  scene(random: () => number): SceneInput & { readonly name: string; readonly view: Region };
}

export const G = 9.81;
export const DOWN: Vec2 = [0, -G];
export const DEGREE = TAU / 360;

// Midway between the light and the dark theme's palettes, so that they read on both.
export const BLUE = '#2584c7';
export const ORANGE = '#e66d2b';
export const GREEN = '#1bac85';
export const PINK = '#d784b2';
export const SKY = '#6ec0ee';
const YELLOW = '#f0b530';
export const GREY = '#8d96a8';

export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

export function round(value: number, decimals = 9): number {
  return Number(value.toFixed(decimals)) + 0;
}

export function polar(length: number, angle: number, [x, y]: Vec2 = [0, 0]): Vec2 {
  return [x + length * cos(angle), y + length * sin(angle)];
}

/** The bulge of an arc that turns by this angle, counter-clockwise. */
export function bulgeOf(angle: number): number {
  return sin(angle / 4) / cos(angle / 4);
}

/** The colour `share` of the way along a row of colours. */
export function blend(colors: readonly string[], share: number): string {
  const place = share * (colors.length - 1);
  const first = Math.min(Math.floor(place), colors.length - 2);
  const channels = [1, 3, 5].map((at) => {
    const [a, b] = [0, 1].map((n) => Number.parseInt(colors[first + n].slice(at, at + 2), 16));
    return Math.round(a + (b - a) * (place - first));
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

export function rainbow(share: number): string {
  return blend([BLUE, GREEN, YELLOW, ORANGE, PINK], share);
}

export function region(left: number, bottom: number, right: number, top: number): Region {
  return { min: [left, bottom], max: [right, top] };
}

/** Points from x, y, x, y and so on. */
export function path(...coordinates: number[]): Vec2[] {
  return range(coordinates.length / 2).map((n) => [coordinates[2 * n], coordinates[2 * n + 1]]);
}

/** A closed wall whose inner faces are the sides of the region. */
export function box({ min, max }: Region, thickness: number): WallInput {
  const [left, bottom] = min.map((side) => round(side - thickness / 2));
  const [right, top] = max.map((side) => round(side + thickness / 2));
  return {
    points: path(left, bottom, right, bottom, right, top, left, top),
    closed: true,
    thickness,
  };
}

/** A track's thickness. */
export const TRACK = 0.04;

/** A straight track for a centre that goes from `from` to `to`, and a stop square across it. */
export function ramp(from: Vec2, to: Vec2, radius: number, color: string): [WallInput, WallInput] {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const scale = (radius + TRACK / 2) / Math.sqrt(dx * dx + dy * dy);
  const beside = ([x, y]: Vec2, ahead: number, above: number): Vec2 => [
    x + scale * (ahead * dx - above * dy),
    y + scale * (ahead * dy + above * dx),
  ];
  return [
    { points: [beside(from, -1, -1), beside(to, 1, -1)], thickness: TRACK, color },
    { points: [beside(to, 1, -1), beside(to, 1, 1)], thickness: TRACK },
  ];
}

export function label(text: string, x: number, y: number, size: number, color?: string): Note {
  return { position: [round(x), round(y)], text, size, color };
}

/** `count` more like `ball`, at random places clear of `others`, all at one speed. */
export function scatter(
  random: () => number,
  { min, max }: Region,
  count: number,
  { speed, ...ball }: Omit<BallInput, 'position'> & { readonly speed: number },
  others: readonly BallInput[] = [],
): BallInput[] {
  const balls = [...others];
  const margin = 1.01 * ball.radius;
  const along = (axis: number): number =>
    round(min[axis] + margin + random() * (max[axis] - min[axis] - 2 * margin), 4);
  while (balls.length < others.length + count) {
    const position: Vec2 = [along(0), along(1)];
    if (balls.some((each) => distance(each.position, position) < each.radius + margin)) continue;
    const [vx, vy] = polar(speed, TAU * random());
    balls.push({ ...ball, position, velocity: [round(vx, 6), round(vy, 6)] });
  }
  return balls;
}

/** The tolerance of a value that the engine finds exactly, but for rounding. */
export const EXACT = 1e-6;
