import { expect, test } from 'vitest';
import { formatForPasting } from '../../src/formats/csv-write.ts';
import { balanceOf, countedFrom } from '../../src/measure/energy.ts';
import { checkBall, checkScene } from '../../src/scene/check.ts';
import { docFromScene } from '../../src/scene/doc.ts';
import type { SceneInput } from '../../src/scene/input.ts';
import { dataSheet } from '../../src/ui/lab/measure/data-table.ts';
import { tableOf } from '../../src/ui/lab/measure/plots.ts';
import { subjectsOf } from '../../src/ui/lab/measure/subjects.ts';
import { near } from '../support/near.ts';
import { Rig } from './rig.ts';

const THROWS: Partial<SceneInput> = {
  gravity: [0, -10],
  balls: [
    { position: [0, 0], velocity: [3, 4], radius: 0.1, label: '=A' },
    { position: [-1, 5], radius: 0.1, mass: 2 },
  ],
};

function playing(scene: Partial<SceneInput>, interval: number) {
  const doc = docFromScene(checkScene(scene));
  const rig = new Rig(doc);
  const balls = doc.balls.map(({ id }) => id);
  const watch = () =>
    rig.client.watch({
      measure: { balls },
      flashing: { interval, balls, hasTable: true, hasStrobe: true },
    });
  const rowsAt = async (time: number) => {
    await rig.answer(rig.client.seek(time));
    return (await rig.answer(rig.client.table()))!;
  };
  const subjects = subjectsOf(doc, balls, 'light');
  const view = { zeroHeight: 0, startWeight: 0, components: ['y'], subjects } as const;
  return { doc, rig, watch, rowsAt, view };
}

test('a table that is opened late has the true path at its own times, ready to paste', async () => {
  const { rig, watch, rowsAt, view } = playing(THROWS, 0.07);
  await rig.answer(rig.client.seek(3));
  watch();
  const { header, rows } = dataSheet(await rowsAt(3), ['ay', 'y'], view);
  const times = Array.from({ length: 43 }, (_, n) => (7 * n) / 100);
  expect(rows).toEqual(
    near(
      times.map((t) => [t, 4 * t - 5 * t * t, -10, 5 - 5 * t * t, -10]),
      9,
    ),
  );
  expect(formatForPasting([header.slice(0, 2), rows[3].slice(0, 1)], ',')).toBe(
    "time (s)\t'=A y (m)\n0,21\n",
  );
});

test('the table and the strobe follow a rewind, and an edit replaces their future', async () => {
  const { doc, rig, watch, rowsAt } = playing(THROWS, 0.5);
  watch();
  await rowsAt(4);
  expect((await rowsAt(1)).map(({ time }) => time)).toEqual([0, 0.5, 1]);
  rig.client.apply({ changeBalls: [{ id: 0, velocity: [-1, 0] }] }, doc);
  expect((await rowsAt(2)).map(({ balls }) => balls[0]!.vx)).toEqual([3, 3, -1, -1, -1]);
  const images = rig.frame.strobe.filter(({ id }) => id === 0);
  expect(images.map(({ center }) => center[0])).toEqual(near([0, 1.5, 3, 2.5, 2], 9));
});

test('a long run keeps its last 1,000 rows and 60 flashes', async () => {
  const { rig, watch, rowsAt } = playing(THROWS, 0.01);
  watch();
  const rows = await rowsAt(50);
  expect([rows.length, rows[0].time, rig.frame.strobe.length]).toEqual([1000, 40.01, 2 * 60]);
});

test('the sum of the bars stays level from any zero of height, also when a ball is added', async () => {
  const floor = {
    points: [
      [-50, -1],
      [50, -1],
    ],
    restitution: 0.5,
    friction: 0.3,
  } as const;
  const { doc, rig, watch, rowsAt } = playing({ ...THROWS, walls: [floor] }, 0.25);
  watch();
  await rowsAt(1);
  const added = { ...checkBall({ position: [-9, 3], radius: 0.1, mass: 4 }), id: 9 };
  rig.client.apply({ addBalls: [added] }, doc);
  const datum = { zeroHeight: -0.9, startWeight: rig.frame.startWeight };
  const energies = (await rowsAt(5)).map(({ energy }) => countedFrom(datum, energy));
  // 12.5 J of motion, and 10 N and 20 N at 0.9 m and 5.9 m.
  expect(energies.map(balanceOf)).toEqual(energies.map(() => expect.closeTo(139.5, 6)));
  // All have come down, and the first rolls on at two thirds of its 3 m/s.
  expect(energies.at(-1)).toMatchObject(
    near({ kinetic: 2, spin: 1, potential: 0, editWork: 156, heat: 292.5 }, 6) as object,
  );
});

test('a plotted acceleration is the slope of the plotted velocity, for each ball', async () => {
  const { rig, watch, rowsAt, view } = playing(
    {
      ...THROWS,
      air: { density: 5 },
      links: [{ type: 'spring', from: 1, to: [-1, 6], stiffness: 8 }],
    },
    1,
  );
  watch();
  await rowsAt(2);
  const series = (await rig.answer(rig.client.series()))!;
  const [velocity, acceleration] = [
    tableOf('velocity', series, view),
    tableOf('acceleration', series, view),
  ];
  expect(velocity.legend.map(({ label }) => label)).toEqual(['=A y', 'Ball 1 y']);
  velocity.lines.forEach((line, n) => {
    const slopes = line.slice(2).map((after, row) => (after - line[row]) * 15);
    expect(acceleration.lines[n].slice(1, -1)).toEqual(
      slopes.map((slope) => expect.closeTo(slope, 1)),
    );
  });
});

test('forces are known at the start, at a keyframe and at the instant of an edit', async () => {
  const hanging = { gravity: [0, -10], balls: [{ position: [0, -1], radius: 0.1 }] } as const;
  const { doc, rig, watch, rowsAt } = playing(
    { ...hanging, links: [{ type: 'rod', from: 0, to: [0, 0] }] },
    1,
  );
  const tensionsAt = async (time: number) =>
    (await rowsAt(time)).map(({ balls }) => balls[0]!.tension);
  watch();
  rig.client.watch({ ball: 0, forces: true });
  await rowsAt(3);
  expect(await tensionsAt(2)).toEqual(near([10, 10, 10], 4));
  rig.client.apply({ changeBalls: [{ id: 0, mass: 3 }] }, doc);
  expect(await tensionsAt(2)).toEqual(near([10, 10, 30], 4));
  expect(rig.frame.lens!.forces!.tension).toEqual(near([0, 30], 4));
});

test('a table’s pull is a friction, and the air’s a drag', async () => {
  const balls = [{ position: [0, 0], velocity: [2, 0], radius: 0.1, mass: 2 }] as const;
  const { watch, rowsAt } = playing({ balls, tableFriction: 0.5, air: { density: 1.2 } }, 1);
  watch();
  const [
    {
      balls: [motion],
    },
  ] = await rowsAt(0);
  expect(motion).toMatchObject(
    near({ friction: 1, drag: 0.6 * 0.47 * Math.PI * 0.01 * 4 }, 6) as object,
  );
});

test('a crowd’s heat is unknown, and costs nothing, until a run begins that is measured', async () => {
  const balls = Array.from(
    { length: 101 },
    (_, x) => ({ position: [x, 0], velocity: [0, 1], radius: 0.1 }) as const,
  );
  const { doc, rig, watch, rowsAt } = playing({ balls, tableFriction: 1 }, 2);
  watch();
  expect((await rowsAt(2))[1].energy.heat).toBeNaN();
  rig.client.load(doc);
  expect((await rowsAt(2))[1].energy.heat).toBeCloseTo(50.5, 9);
});
