/* Measurements that follow one ball, or compare two. Those taken at an impact are exact. */

import type { Impact, ImpactBall } from '../../engine/readout.ts';
import { angleBetween } from '../../geometry/fit/curves.ts';
import { distance, dot, norm } from '../../geometry/vec.ts';
import type { Id } from '../../scene/doc.ts';
import { DEGREES } from '../laws/layout.ts';
import { gauge, type Meter, type MeterMakers, type Moment, STILL, stateOf } from './meter.ts';

function sideOf({ ball, other }: Impact, id: Id): ImpactBall | null {
  return ball.id === id ? ball : other?.id === id ? other : null;
}

/** Keeps the first answer that `read` gives at one of the ball's impacts. */
function atFirstImpact(
  unit: string,
  id: Id,
  read: (side: ImpactBall, impact: Impact, elapsed: number) => number | null,
): Meter {
  return {
    unit,
    value: null,
    onImpact(impact: Impact, elapsed: number): void {
      const side = sideOf(impact, id);
      if (side) this.value ??= read(side, impact, elapsed);
    },
  };
}

export const ONE_BALL: MeterMakers<
  'wallDistance' | 'hitTime' | 'hits' | 'turn' | 'range' | 'rebound' | 'restTime' | 'radius'
> = {
  wallDistance: ({ ball }) =>
    gauge('m', (moment) => {
      const state = stateOf(moment, ball);
      return (state && moment.simulation.nearestWall(state.position)?.distance) ?? null;
    }),

  hitTime: ({ ball, wall }) =>
    atFirstImpact('s', ball, (_, impact, elapsed) => (impact.wall?.id === wall ? elapsed : null)),

  hits: ({ ball, until }) => ({
    unit: '',
    value: 0,
    mayGrow: true,
    onImpact(impact: Impact, elapsed: number): void {
      if (elapsed <= until && sideOf(impact, ball)) this.value = (this.value ?? 0) + 1;
    },
  }),

  turn: ({ ball }) =>
    atFirstImpact('°', ball, ({ before, after }) => DEGREES * angleBetween(before, after)),

  range: ({ ball }, start) => {
    const from = stateOf(start, ball)?.position[0] ?? Number.NaN;
    return atFirstImpact('m', ball, ({ position }) => Math.abs(position[0] - from));
  },

  rebound: ({ ball }, start) => {
    const { gravity } = start.simulation.settings;
    // Heights are kept as potentials, g h, since only their ratio is wanted.
    const top = -dot(gravity, stateOf(start, ball)?.position ?? [0, 0]);
    let bottom: number | null = null;
    return {
      unit: '',
      value: null,
      onImpact(impact: Impact): void {
        const side = sideOf(impact, ball);
        if (side) bottom ??= -dot(gravity, side.position);
      },
      onStep(moment: Moment): void {
        const state = this.value === null && stateOf(moment, ball);
        if (!state || bottom === null) return;
        const falling = dot(gravity, state.velocity) / norm(...gravity);
        if (falling < 0) return;
        // The summit lay within this step, higher by what the ball has fallen since.
        const summit = -dot(gravity, state.position) + (falling * falling) / 2;
        this.value = (summit - bottom) / (top - bottom);
      },
    };
  },

  restTime: ({ ball }) => ({
    unit: 's',
    value: null,
    onImpact(impact: Impact, elapsed: number): void {
      if (sideOf(impact, ball)) this.value = elapsed;
    },
    onStep(moment: Moment): void {
      const state = stateOf(moment, ball);
      this.mayGrow = state !== null && norm(...state.velocity) > STILL;
      if (this.mayGrow) this.value = moment.elapsed;
    },
  }),

  radius: ({ ball, hits }) => {
    let seen = 0;
    return {
      unit: 'm',
      value: null,
      isEarly: true,
      onImpact(impact: Impact): void {
        if (sideOf(impact, ball)) seen++;
      },
      onStep(moment: Moment): void {
        if (this.isEarly) this.value = stateOf(moment, ball)?.radius ?? null;
        this.isEarly = seen < hits;
      },
    };
  },
};

export const TWO_BALLS: MeterMakers<'speedRatio' | 'separation'> = {
  speedRatio: ({ ball, other, until }) => ({
    unit: '',
    value: null,
    onStep(moment: Moment): void {
      if (moment.elapsed > until) return;
      const [a, b] = [stateOf(moment, ball), stateOf(moment, other)];
      this.value = a && b && norm(...a.velocity) / norm(...b.velocity);
    },
  }),

  separation: ({ ball, other, until }) => ({
    unit: 'm',
    value: null,
    mayGrow: true,
    onStep(moment: Moment): void {
      if (moment.elapsed > until) return;
      const [a, b] = [stateOf(moment, ball), stateOf(moment, other)];
      if (a && b) this.value = Math.max(this.value ?? 0, distance(a.position, b.position));
    },
  }),
};
