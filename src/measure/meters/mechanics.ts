/* Measurements of smooth motion. What happens between two steps is found from the velocities at both. */

import type { Impact } from '../../engine/readout.ts';
import { distance, dot, norm, scale, subtract, type Vec2 } from '../../geometry/vec.ts';
import type { Id } from '../../scene/doc.ts';
import { withoutDust } from '../dust.ts';
import {
  type BallState,
  type Meter,
  type MeterMakers,
  type Moment,
  STILL,
  stateOf,
} from './meter.ts';

/** In m/s. A ball that hangs or lies still may tremble, but not this fast. */
const ASTIR = 1e-4;
/** In seconds. A step's time may be this much past a time that it stands for. */
const ROUNDING = 1e-9;

interface Sighting extends BallState {
  readonly time: number;
}

/** Keeps the first answer that `read` gives for a step, from where the ball was last seen moving. */
function overSteps(
  unit: string,
  id: Id,
  read: (before: Sighting, after: Sighting) => number | null,
): Meter {
  let before: Sighting | null = null;
  return {
    unit,
    value: null,
    onStep(moment: Moment): void {
      const state = this.value === null && stateOf(moment, id);
      if (!state || norm(...state.velocity) < ASTIR) return;
      const after = { ...state, time: moment.elapsed };
      if (before) this.value = read(before, after);
      before = after;
    },
  };
}

export const MECHANICS: MeterMakers<'period' | 'summit' | 'speed' | 'travel'> = {
  period: ({ ball }) => {
    const turns: number[] = [];
    return overSteps('s', ball, (before, after) => {
      if (dot(before.velocity, after.velocity) >= 0) return null;
      // About a turning point the velocity is an odd function of time, and so very nearly linear.
      const lost = subtract(before.velocity, after.velocity);
      const share = dot(before.velocity, lost) / dot(lost, lost);
      turns.push(before.time + share * (after.time - before.time));
      return turns.length < 3 ? null : turns[2] - turns[0];
    });
  },

  summit: ({ ball }, start) => {
    const { gravity } = start.simulation.settings;
    const up = scale(gravity, -1 / norm(...gravity));
    return overSteps('m', ball, (before, after) => {
      const [was, is] = [dot(up, before.velocity), dot(up, after.velocity)];
      if (was < ASTIR / 100 || is >= ASTIR / 100) return null;
      const rising = ((after.time - before.time) * was) / (was - is);
      return dot(up, before.position) + (was * rising) / 2;
    });
  },

  speed: ({ ball, until }) => ({
    unit: 'm/s',
    value: null,
    onStep(moment: Moment): void {
      if (moment.elapsed > until + ROUNDING) return;
      const state = stateOf(moment, ball);
      this.value = state && withoutDust(norm(...state.velocity), state.radius);
    },
  }),

  travel: () => {
    const places = new Map<Id, Vec2>();
    let metres = 0;
    const reach = (id: Id, place: Vec2): void => {
      metres += distance(places.get(id) ?? place, place);
      places.set(id, place);
    };
    return {
      unit: 'm',
      value: null,
      mayGrow: true,
      onImpact({ ball, other }: Impact): void {
        for (const { id, position } of other ? [ball, other] : [ball]) reach(id, position);
      },
      onStep({ balls: { count, id, x, y, vx, vy } }: Moment): void {
        this.mayGrow = false;
        for (let i = 0; i < count; i++) {
          reach(id[i], [x[i], y[i]]);
          this.mayGrow ||= norm(vx[i], vy[i]) > STILL;
        }
        this.value = metres;
      },
    };
  },
};
