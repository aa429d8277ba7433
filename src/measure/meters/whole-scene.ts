/* Measurements of all the balls together, or of all those in a region. */

import type { Impact } from '../../engine/readout.ts';
import { Simulation } from '../../engine/simulation.ts';
import { distance, norm } from '../../geometry/vec.ts';
import type { Id } from '../../scene/doc.ts';
import { FIRST_MADE_ID } from '../../scene/machines.ts';
import { FreePaths } from '../collisions.ts';
import { energyOf } from '../energy.ts';
import { momentumOf } from '../momentum.ts';
import { countIn, isIn } from '../region.ts';
import { gauge, type MeterMakers, type Moment } from './meter.ts';

/** The work that a run on the side may do at each step: about 2 ms. */
const SIDE_BUDGET = 100_000;

function totalEnergy({ balls, simulation }: Moment): number {
  return energyOf(simulation, balls).total;
}

export const WHOLE_SCENE: MeterMakers<
  'missed' | 'energyKept' | 'momentumKept' | 'count' | 'bell' | 'freePath'
> = {
  // The run on show has one method, so each method gets a run of its own from the scene's start.
  missed: ({ wall, method, until }, _, doc) => {
    const side = new Simulation({ ...doc, method });
    const count = doc.balls.length;
    // A ball is judged by its first wall, since one that got through may come back for another go.
    const judged = new Set<Id>();
    let caught = 0;
    side.onImpact = ({ ball, wall: struck }: Impact): void => {
      if (!struck || judged.has(ball.id) || ball.id >= FIRST_MADE_ID) return;
      judged.add(ball.id);
      if (struck.id === wall) caught++;
      if (judged.size === count) side.halt();
    };
    return gauge('%', () => {
      const isOver = judged.size === count || side.runTo(until, SIDE_BUDGET);
      return isOver || judged.size === count ? (100 * (count - caught)) / count : null;
    });
  },

  energyKept: (_, start) => {
    const first = totalEnergy(start);
    return gauge('%', (moment) => 100 * (1 + (totalEnergy(moment) - first) / Math.abs(first)));
  },

  // A wall takes momentum away, so the reading stands from the first hit on one.
  momentumKept: (_, start) => {
    const first = momentumOf(start.balls);
    return {
      unit: '%',
      value: null,
      onImpact({ wall }: Impact, elapsed: number): void {
        if (wall) this.endedAt ??= elapsed;
      },
      onStep({ balls }: Moment): void {
        if (this.endedAt !== undefined) return;
        this.value = 100 * (1 - distance(first, momentumOf(balls)) / norm(...first));
      },
    };
  },

  count: ({ region }) => gauge('', ({ balls }) => countIn(balls, region)),

  bell: ({ region }) =>
    gauge('%', ({ balls: { count, x, y } }) => {
      const places = x.subarray(0, count).filter((place, i) => isIn(region, place, y[i]));
      if (places.length < 2) return null;
      const mean = places.reduce((sum, place) => sum + place, 0) / places.length;
      const squares = places.map((place) => (place - mean) ** 2);
      const variance = squares.reduce((sum, square) => sum + square, 0) / places.length;
      return (100 * squares.filter((square) => square < variance).length) / places.length;
    }),

  freePath: ({ region }) => {
    const paths = new FreePaths('any impact');
    return {
      unit: 'm',
      value: null,
      onImpact(impact: Impact): void {
        if (isIn(region, ...impact.ball.position)) paths.add(impact);
        this.value = paths.mean;
      },
    };
  },
};
