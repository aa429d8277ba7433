import { distance, type Vec2 } from '../../geometry/vec.ts';
import { GONE, IN_SOLVER, INERTIA, NONE, TRAITS } from '../bodies/balls.ts';
import type { LinkBody } from '../bodies/links.ts';
import type { BallReadout, Energy } from '../readout.ts';
import type { Engine } from '../stepping/engine.ts';

type Parts = Pick<
  Engine,
  'clock' | 'environment' | 'balls' | 'links' | 'meter' | 'islands' | 'paths'
>;

/**
 * `now` is the balls at the present. Friction and drag book their heat only at a ball's events and
 * at the ends of substeps, so what they have taken since is added here.
 */
export function readEnergy(parts: Parts, now: BallReadout): Energy {
  const { balls, meter, islands, paths } = parts;
  const { gravityX, gravityY } = parts.environment;
  const { x, y, vx, vy, radius, mass } = now;
  const isLosing = (ball: number): boolean =>
    balls.mode[ball] === IN_SOLVER
      ? islands.all[balls.home[ball]].state.isLossy
      : paths.isRubbing(ball);
  let [kinetic, spin, height, spring, unbooked] = [0, 0, 0, 0, 0];
  for (let ball = 0, row = 0; ball < balls.count; ball++) {
    if (balls.mode[ball] === GONE) continue;
    const rim = now.spin[row] * radius[row];
    const flight = 0.5 * mass[row] * (vx[row] * vx[row] + vy[row] * vy[row]);
    const turning = 0.5 * mass[row] * balls.traits[TRAITS * ball + INERTIA] * rim * rim;
    const raised = -mass[row] * (gravityX * x[row] + gravityY * y[row]);
    kinetic += flight;
    spin += turning;
    height += raised;
    if (meter.isOn && isLosing(ball))
      unbooked += meter.energyOf(ball) - (flight + turning + raised);
    row++;
  }
  for (const link of parts.links.byId.values()) {
    if (!link.isSpring) continue;
    const energy = link.energyAt(lengthNow(parts, link));
    spring += energy;
    if (balls.mode[link.ball] === IN_SOLVER && isLosing(link.ball))
      unbooked += link.energy - energy;
  }
  for (const { state } of islands.all) if (state.isLossy) unbooked -= state.gain;
  const { heat, wallWork, editWork } = meter.save() ?? { heat: 0, wallWork: 0, editWork: 0 };
  return {
    kinetic,
    spin,
    height,
    spring,
    heat: meter.isOn ? heat + unbooked : 0,
    wallWork,
    editWork,
  };
}

/** Sums heat and work from the present on. */
export function startMeter(parts: Parts, now: BallReadout): void {
  parts.meter.load({ heat: 0, wallWork: 0, editWork: 0 });
  for (const island of parts.islands.all) island.state.gain = 0;
  parts.meter.heat = -readEnergy(parts, now).heat;
}

/** What stays level while the meter is on. */
export function levelOf({
  kinetic,
  spin,
  height,
  spring,
  heat,
  wallWork,
  editWork,
}: Energy): number {
  return kinetic + spin + height + spring + heat - wallWork - editWork;
}

function lengthNow({ balls, clock }: Parts, { ball, other, fixedX, fixedY }: LinkBody): number {
  const end: Vec2 = other === NONE ? [fixedX, fixedY] : balls.positionAt(other, clock.now);
  return distance(balls.positionAt(ball, clock.now), end);
}
