import fc from 'fast-check';
import { expect } from 'vitest';
import { checkScene } from '../../src/scene/check.ts';
import { SceneError } from '../../src/scene/error.ts';
import { seeded } from './rounds.ts';

export const SEEDED = seeded(200);

const real = (min: number, max: number) => fc.double({ min, max, noNaN: true });
const pair = (limit: number) => fc.tuple(real(-limit, limit), real(-limit, limit));
const radius = real(1e-4, 1e4);
const color = fc.stringMatching(/^#[0-9a-f]{6}$/);
const surface = { restitution: real(0, 1), friction: real(0, 10), color, locked: fc.boolean() };
const text = fc.string({ unit: 'binary' });
const pitch = fc.stringMatching(/^[A-Ga-g][#b]?[0-8]?$/);

export const anyBall = fc.record(
  { position: pair(1e6), velocity: pair(7e5), radius, mass: real(1e-12, 1e12), pitch, ...surface },
  { requiredKeys: ['position', 'radius'] },
);

const oscillation = fc.record({ amplitude: pair(10), period: real(0.1, 10), phase: real(-7, 7) });
const motion = fc.record(
  { velocity: pair(10), spin: real(-1e4, 1e4), pivot: pair(1e6), oscillation },
  { requiredKeys: [] },
);
const rule = fc.oneof(
  fc.record({ action: fc.constantFrom('resize', 'speed', 'split'), factor: real(0.01, 100) }),
  fc.record({ action: fc.constant('recolor'), color }),
  fc.record({ action: fc.constantFrom('recolor', 'split', 'remove', 'break') }),
  fc.record({ action: fc.constant('break'), after: fc.integer({ min: 1, max: 1e9 }) }),
);
const rules = fc.array(rule, { maxLength: 4 });
const body = { thickness: real(0, 10), motion, rules, pitch, ...surface };
const emitter = fc.record(
  {
    position: pair(1e6),
    direction: real(-7, 7),
    speed: real(0, 1e6),
    cap: fc.nat(1e9),
    radius,
    ...surface,
  },
  { requiredKeys: ['position'] },
);
const region = fc
  .tuple(pair(1e3), real(1e-3, 1e3))
  .map(([min, side]) => ({ min, max: min.map((low) => low + side) }));
const prediction = fc.record({
  label: text,
  measure: fc.record({ kind: fc.constant('share'), color, region, from: real(0, 9) }),
  value: real(-1e9, 1e9),
});
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const curve = fc.array(fc.tuple(pair(100), real(-1000, 1000)), { minLength: 3 }).map((steps) => ({
  points: steps.map(([at]) => at),
  bulges: steps.map(([, bulge]) => bulge),
  closed: true,
}));
const anyWall = fc.oneof(
  curve,
  fc.record(
    { points: fc.array(pair(1e6), { minLength: 1 }), closed: fc.boolean(), ...body },
    { requiredKeys: ['points'] },
  ),
  fc.record(
    { arc: fc.record({ center: pair(1e6), radius, from: real(-7, 7), to: real(-7, 7) }), ...body },
    { requiredKeys: ['arc'] },
  ),
);

export const anyScene = fc
  .record(
    {
      name: text,
      gravity: pair(7e3),
      ballCollisions: fc.boolean(),
      method: fc.constantFrom('swept', 'substeps', 'discrete'),
      balls: fc.array(anyBall),
      walls: fc.array(anyWall),
      notes: fc.array(fc.record({ position: pair(1e6), text })),
      seed: fc.nat(),
      emitters: fc.array(emitter, { maxLength: 3 }),
      drains: fc.array(fc.record({ position: pair(1e6), radius }), { maxLength: 3 }),
      view: region,
      look: some({ trails: real(0, 10), glow: real(0, 1), background: color }),
      sound: some({ root: pitch, melody: fc.array(pitch).map((notes) => notes.join(' ')) }),
      video: some({ fps: fc.constantFrom(30, 60), seconds: real(1, 600) }),
      lesson: some({
        note: text,
        region,
        plots: fc.subarray(['energy', 'count']),
        predictions: fc.array(prediction, { maxLength: 3 }),
      }),
    },
    { requiredKeys: [] },
  )
  .map(checkScene);

const DEBRIS = [...'"\',;.-<>/&{}[]()\\\n\t e09#', '', '1e999', 'NaN', '__proto__', 'constructor'];

/** The text with a few stretches cut out or replaced. */
export function mangled(original: string) {
  const edit = fc.tuple(fc.noBias(fc.nat(original.length)), fc.nat(6), fc.constantFrom(...DEBRIS));
  return fc
    .array(edit, { minLength: 1, maxLength: 4 })
    .map((edits) =>
      edits.reduce((all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut), original),
    );
}

/** The message of the `SceneError` that `read` throws, which must be one short line. */
export function refusal(read: () => unknown): string | undefined {
  try {
    read();
    return undefined;
  } catch (error) {
    if (!(error instanceof SceneError)) throw error;
    expect(error.message).toMatch(/^.{5,260}$/);
    return error.message;
  }
}
