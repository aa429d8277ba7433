import { norm } from '../../geometry/vec.ts';
import type { Environment } from '../base/environment.ts';
import type { Notices } from '../base/notices.ts';
import {
  type Balls,
  BODY,
  CONTACT_AX,
  CONTACT_AY,
  INVERSE_MASS,
  NONE,
  VX,
  VY,
} from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import { type LinkBody, type Links, Span } from '../bodies/links.ts';
import type { Island } from '../contacts/island.ts';
import {
  COSTLY_LINK_MEMORY,
  FINE_LINK_SUBSTEPS,
  FINE_PHASE,
  LINK_MEMORY,
  MAX_SUBSTEPS,
  MENDING_SUBSTEPS,
  ROUGH_PHASE,
  STEP,
  UNSTABLE_PHASE,
  WAVE_PHASE,
} from '../tolerances.ts';

/** As a share of the work that a rod takes. */
const SPRING_COST = 0.25;
/** The square of the highest angular frequency that the most substeps can follow. */
const STIFFEST =
  ((UNSTABLE_PHASE * MAX_SUBSTEPS) / STEP) * ((UNSTABLE_PHASE * MAX_SUBSTEPS) / STEP);

/** Keeps the forces of an island's links in line with where its balls are, and its substeps with them. */
export class LinkForces {
  private readonly balls: Balls;
  private readonly links: Links;
  private readonly environment: Environment;
  private readonly notices: Notices;
  private readonly span = new Span();

  constructor(
    parts: Pick<Bodies, 'balls' | 'links' | 'environment'> & { readonly notices: Notices },
  ) {
    this.balls = parts.balls;
    this.links = parts.links;
    this.environment = parts.environment;
    this.notices = parts.notices;
  }

  /** After a change of masses or links: adds their forces to the bodies' sums, which lack them. */
  weigh(island: Island): void {
    let fastest = 0;
    for (const link of island.links) {
      const force = link.force + link.springForce;
      this.add(link, force * link.nx, force * link.ny, 0);
      if (!link.isSpring) continue;
      // No mode of a net of springs is faster than this, for the spring where it is greatest (Gershgorin).
      const squared = this.springiness(link.ball) + this.springiness(link.other);
      link.stiffness = link.ownStiffness * Math.min(1, STIFFEST / squared);
      if (squared > STIFFEST) this.tellTooStiff(link);
      fastest = Math.max(fastest, Math.min(squared, STIFFEST));
    }
    island.state.springRate = Math.sqrt(fastest);
    if (island.links.length > 0) return;
    island.state.linkSubsteps = 0;
    island.state.linkAcceleration = 0;
  }

  /**
   * Turns and stretches the links to where their balls are now. The change of force is applied for
   * `kickTime`, besides being added to the sums. Returns the energy that the springs have gained.
   */
  measure({ links, state }: Island, kickTime: number): number {
    const { span } = this;
    let gain = 0;
    for (const link of links) {
      const old = link.force + link.springForce;
      span.measure(this.balls, link);
      link.springForce = link.stiffness * (link.length - span.distance);
      const force = link.force + link.springForce;
      this.add(link, force * span.nx - old * link.nx, force * span.ny - old * link.ny, kickTime);
      link.nx = span.nx;
      link.ny = span.ny;
      // Mending moves balls without giving them speed, but they are not at rest.
      if (link.isAstray(link.distance)) {
        state.topSpeed = Math.max(
          state.topSpeed,
          Math.abs(span.distance - link.distance) / state.pace,
        );
      }
      link.distance = span.distance;
      gain -= link.energy;
      link.energy = link.energyAt(span.distance);
      gain += link.energy;
    }
    return gain;
  }

  /**
   * Before a substep. Verlet's method keeps energy only while its step stays the same, so the rates
   * follow a swing's peaks and are forgotten slowly.
   */
  pace({ links, state }: Island): void {
    const { span } = this;
    const { gravity } = this.environment;
    let turning = state.springRate;
    let waving = 0;
    let acceleration = 0;
    let cost = 0;
    let least = 0;
    for (const link of links) {
      span.measure(this.balls, link);
      const mobility = this.inverseMass(link.ball) + this.inverseMass(link.other);
      const pull = Math.abs(link.force + link.springForce) * mobility;
      acceleration = Math.max(acceleration, pull);
      cost += link.isSpring ? SPRING_COST : 1;
      if (link.isAstray(span.distance)) least = MENDING_SUBSTEPS;
      if (link.length === 0) continue;
      const length = Math.max(link.length, span.distance);
      const speed = link.isSpring ? norm(span.across, span.parting) : Math.abs(span.across);
      turning = Math.max(turning, speed / length, Math.sqrt(gravity / length));
      // A link under tension swings its balls from side to side like a violin string.
      waving = Math.max(waving, Math.sqrt(pull / length));
    }
    const cheap = FINE_LINK_SUBSTEPS / cost;
    const memory = 1 - state.pace / (state.linkSubsteps > cheap ? COSTLY_LINK_MEMORY : LINK_MEMORY);
    const fine = Math.min((turning * STEP) / FINE_PHASE, cheap);
    const needed = STEP * Math.max(turning / ROUGH_PHASE, waving / WAVE_PHASE);
    state.linkSubsteps = Math.max(memory * state.linkSubsteps, fine, needed, least);
    state.linkAcceleration = acceleration;
    state.longest = Math.min(state.longest, UNSTABLE_PHASE / turning);
  }

  private add({ ball, other }: LinkBody, fx: number, fy: number, kickTime: number): void {
    this.addTo(ball, fx, fy, kickTime);
    if (other !== NONE) this.addTo(other, -fx, -fy, kickTime);
  }

  private addTo(ball: number, fx: number, fy: number, kickTime: number): void {
    const { body } = this.balls;
    const at = BODY * ball;
    const inverseMass = body[at + INVERSE_MASS];
    body[at + CONTACT_AX] += fx * inverseMass;
    body[at + CONTACT_AY] += fy * inverseMass;
    body[at + VX] += kickTime * fx * inverseMass;
    body[at + VY] += kickTime * fy * inverseMass;
  }

  private inverseMass(ball: number): number {
    return ball === NONE ? 0 : this.balls.body[BODY * ball + INVERSE_MASS];
  }

  /** The stiffness of all its springs, over its mass. */
  private springiness(ball: number): number {
    if (ball === NONE) return 0;
    let sum = 0;
    for (const link of this.links.of(ball)) sum += link.ownStiffness;
    return sum / this.balls.massOf(ball);
  }

  private tellTooStiff({ ball }: LinkBody): void {
    const name = `The springs of ball ${this.balls.placeOf(ball)}`;
    this.notices.tellOnce(`${name} are too stiff for its mass, and are played softer.`);
  }
}
