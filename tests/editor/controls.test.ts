import { expect, test } from 'vitest';
import { controlsOf, valuesFor } from '../../src/editor/controls.ts';
import { editBetween } from '../../src/editor/diff.ts';
import { rowOf } from '../../src/editor/quantities.ts';
import { checkScene } from '../../src/scene/check.ts';
import { record } from '../../src/scene/description/compounds.ts';
import { assumed, defaulted, optional } from '../../src/scene/description/fields.ts';
import { between } from '../../src/scene/description/values.ts';
import { docFromScene } from '../../src/scene/doc.ts';
import { BALL_FIELDS } from '../../src/scene/kinds/ball.ts';
import { LABELS } from '../../src/scene/label.ts';

const FIELDS = {
  tilt: defaulted(between(0, Math.PI, 'rad'), 0, { label: 'Tilt' }),
  hidden: assumed(between(0, 1), 0.5),
  haze: optional(record({ depth: assumed(between(0, 9, 'm'), 0, { label: 'Depth' }) }), {
    label: 'Haze',
  }),
};

test('each field with a label has a control, and angles are shown in degrees', () => {
  const controls = controlsOf(FIELDS);
  expect(controls.map(({ field }) => field.label)).toEqual(['Tilt', 'Depth']);
  const [tilt] = rowOf(controls[0]).quantities;
  expect(tilt).toMatchObject({ unit: '°', limits: [0, 180] });
  expect([tilt.get({ tilt: Math.PI / 2 }), tilt.set({}, 180)]).toEqual([90, { tilt: Math.PI }]);
});

test('a value that is set back to what is assumed leaves no trace', () => {
  const [, depth] = controlsOf(FIELDS);
  expect([depth.get({}), depth.set({}, 2)]).toEqual([0, { haze: { depth: 2 } }]);
  expect(depth.set(depth.set({}, 2), 0)).toStrictEqual({});
  expect(valuesFor(FIELDS, { tilt: 0, hidden: 0.5, speed: 3 })).toStrictEqual({ tilt: 0 });
});

test('a change to any field of a ball but what it wears reaches the run, and so does the way back', () => {
  const before = docFromScene(checkScene({ balls: [{ position: [0, 0], radius: 1 }] }));
  const values = {
    position: [1, 1],
    velocity: [1, 0],
    color: '#123456',
    locked: true,
    pitch: 'A4',
  };
  for (const [key, field] of Object.entries(BALL_FIELDS)) {
    if (key in LABELS) continue;
    const value = values[key] ?? 0.25;
    const after = { ...before, balls: [{ ...before.balls[0], [key]: value }] };
    const old = before.balls[0][key] ?? field.default ?? null;
    expect(editBetween(before, after, () => 0)).toEqual({ changeBalls: [{ id: 0, [key]: value }] });
    expect(editBetween(after, before, () => 0)).toEqual({ changeBalls: [{ id: 0, [key]: old }] });
  }
});
