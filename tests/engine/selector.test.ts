import { expect, it } from 'vitest';
import { distanceToSegment, sweepCircleSegment, World } from '../../src/index.ts';
import { ball, line, polar, scene, times } from './support/build.ts';
import { chance } from './support/chance.ts';

function stick(dice) {
  const [x, y] = [dice.between(-20, 20), dice.between(-20, 20)];
  const [dx, dy] = polar(dice.pick([0, dice.logBetween(1e-3, 30)]), dice.angle());
  return line(x, y, x + dx, y + dy, { thickness: dice.pick([0, 0.3]) });
}

it('names the wall that a scan of all walls finds nearest, as walls come and go', () => {
  const dice = chance(3);
  const world = new World(
    scene(
      times(500, () => stick(dice)),
      [],
    ),
  );
  for (let round = 0; round < 400; round++) {
    const point = [dice.between(-30, 30), dice.between(-30, 30)];
    const distances = world
      .toScene()
      .walls.map(({ points, thickness }) => distanceToSegment(point, ...points) - thickness / 2);
    const found = world.nearestWall(point);
    expect(found.distance).toBeCloseTo(Math.min(...distances), 10);
    expect(distances[found.index]).toBeCloseTo(found.distance, 10);
    if (round % 3 === 0) world.remove(found.id);
    else world.addWall(stick(dice));
  }
});

it('finds a moving wall where it now is, and none in an empty world', () => {
  const world = new World(
    scene([line(0, 0, 2, 0, { motion: { spin: Math.PI / 2, pivot: [0, 0] } })], []),
  );
  world.advance(1);
  const { distance, point, normal } = world.nearestWall([3, 1]);
  for (const [got, want] of [
    [distance, 3],
    [point[0], 0],
    [point[1], 1],
    [normal[0], 1],
  ]) {
    expect(got).toBeCloseTo(want, 12);
  }
  expect(new World(scene([], [])).nearestWall([0, 0])).toBeNull();
});

it('feeds the sweep the wall that a scan of all walls hits first', () => {
  const dice = chance(4);
  const walls = times(400, () => ({ ...stick(dice), thickness: 0 }));
  const probe = new World(scene(walls, []));
  let hits = 0;
  for (let round = 0; round < 150; round++) {
    const shot = ball(
      dice.between(-20, 20),
      dice.between(-20, 20),
      ...polar(dice.logBetween(1, 300), dice.angle()),
    );
    if (probe.nearestWall(shot.position).distance <= shot.radius) continue;
    const first = Math.min(
      ...walls.map(({ points }) => sweepCircleSegment(shot, ...points, 0.2)?.time ?? Infinity),
    );
    const world = new World(scene(walls, [shot]));
    let heard = Infinity;
    world.onImpact(({ time }) => {
      heard = Math.min(heard, time);
    });
    world.advance(0.2);
    expect(heard).toBeCloseTo(first, 10);
    if (first < Infinity) hits++;
  }
  expect(hits).toBeGreaterThan(40);
});
