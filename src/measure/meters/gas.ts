/* Measurements of the balls as a gas. Each is a pure number, so it outlives a change of speed. */

import { packColor } from '../../engine/bodies/balls.ts';
import type { BallReadout } from '../../engine/readout.ts';
import { cos, sin } from '../../geometry/trig.ts';
import { distance, type Vec2 } from '../../geometry/vec.ts';
import type { DocWall } from '../../scene/doc.ts';
import { wallCenter } from '../../scene/wall-shape.ts';
import { reachInside } from '../enclosure.ts';
import { meanSpeedOf, rmsSpeedOf, temperatureOf } from '../gas.ts';
import { forceOn, type WallImpulses } from '../pressure.ts';
import { isIn } from '../region.ts';
import { averaged, gauge, type MeterMakers, type Moment } from './meter.ts';

function meanOver(
  { count }: BallReadout,
  read: (row: number) => number,
  isCounted: (row: number) => boolean = () => true,
): number {
  let sum = 0;
  let counted = 0;
  for (let row = 0; row < count; row++) {
    if (!isCounted(row)) continue;
    sum += read(row);
    counted++;
  }
  return sum / counted;
}

function meanRadius(balls: BallReadout): number {
  return meanOver(balls, (row) => balls.radius[row]);
}

function presentCenter(wall: DocWall, { simulation }: Moment): Vec2 {
  const [x, y] = wallCenter(wall);
  const pose = simulation.readWallPoses().find(({ id }) => id === wall.id);
  if (!pose) return [x, y];
  const [c, s] = [cos(pose.angle), sin(pose.angle)];
  return [c * x - s * y + pose.shift[0], s * x + c * y + pose.shift[1]];
}

export const GAS: MeterMakers<'meanSpeed' | 'gasLaw' | 'adiabat' | 'energyRatio' | 'share'> = {
  meanSpeed: ({ from }) =>
    averaged('', from, ({ balls }) => meanSpeedOf(balls) / rmsSpeedOf(balls)),

  gasLaw: ({ wall: id, from }, start, doc) => {
    const wall = doc.walls.find((each) => each.id === id);
    const reach = wall && reachInside(wall, meanRadius(start.balls));
    let first: WallImpulses | null = null;
    return gauge('', ({ elapsed, simulation, balls }) => {
      if (!wall || !reach || elapsed < from) return null;
      const now = { time: elapsed, impulses: simulation.readWallImpulses() };
      first ??= now;
      if (first === now) return null;
      const pressure = forceOn([wall], first, now) / reach.perimeter;
      return (pressure * reach.area) / (balls.count * temperatureOf(balls));
    });
  },

  // The cylinder's width is fixed, so the area goes as the length that centres can cover.
  adiabat: ({ wall, back }, start, doc) => {
    const [a, b] = [wall, back].map((id) => doc.walls.find((each) => each.id === id));
    if (!a || !b) return { unit: '', value: null };
    const margin = (a.thickness + b.thickness) / 2 + 2 * meanRadius(start.balls);
    const product = (moment: Moment): number =>
      temperatureOf(moment.balls) *
      (distance(presentCenter(a, moment), presentCenter(b, moment)) - margin);
    const first = product(start);
    return gauge('', (moment) => product(moment) / first);
  },

  energyRatio: ({ color, from }) => {
    const marked = packColor(color);
    return averaged('', from, ({ balls }) => {
      const { mass, vx, vy } = balls;
      const energy = (row: number): number => mass[row] * (vx[row] ** 2 + vy[row] ** 2);
      const isMarked = (row: number): boolean => balls.color[row] === marked;
      return meanOver(balls, energy, isMarked) / meanOver(balls, energy, (row) => !isMarked(row));
    });
  },

  share: ({ color, region, from }) => {
    const marked = packColor(color);
    return averaged('%', from, ({ balls }) =>
      meanOver(
        balls,
        (row) => (isIn(region, balls.x[row], balls.y[row]) ? 100 : 0),
        (row) => balls.color[row] === marked,
      ),
    );
  },
};
