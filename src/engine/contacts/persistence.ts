import type { Clock } from '../base/clock.ts';
import {
  AX,
  AY,
  type Balls,
  BODY,
  COLLAPSE,
  CORE,
  FLYING,
  LAST_IMPACT,
  LAST_PARTNER,
  NONE,
  RADIUS,
  TRAITS,
} from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { Manifold } from '../collision/manifold.ts';
import {
  COLLAPSED,
  CREEP,
  CROWD_IMPACT,
  DEAD_IMPACT,
  DRIVEN_LOSS,
  JAM_LOSS,
  JAMMED,
  LAST_FLIGHT,
  LAST_HOP,
  LEAST_DRIVEN_SINK,
  LEAST_SINK,
  LIVELY,
  LOSSLESS_HOP,
  LOSSY_HOP,
  NO_FLIGHT,
  PLAY,
  ROUND_LOSS,
  SHORT_ELASTIC_FLIGHT,
  SHORT_FLIGHT,
  STEP,
  TOUCHING,
} from '../tolerances.ts';
import type { IslandState } from './island.ts';
import type { Islands } from './islands.ts';

/** An ordinary impact. */
export const BOUNCES = 0;
/** The last impact of a run: it has no rebound, and the contact persists. */
export const SETTLES = 1;
/** The two were already lying together, so it is no collision. The contact persists. */
export const RESTS = 2;
export type Verdict = typeof BOUNCES | typeof SETTLES | typeof RESTS;

/** How much deeper a persistent contact may get within one substep, in metres. */
export function sinkRoom(gap: number, size: number, limit: number, isDriven: boolean): number {
  const share = isDriven ? LEAST_DRIVEN_SINK : LEAST_SINK;
  // The least room shrinks with the distance that is left, so no number of substeps uses that up.
  const least = share * Math.max(size + gap, share * size);
  return Math.max(least, (limit * size + gap) / 3);
}

/**
 * Decides whether a meeting is an impact, or belongs to a persistent contact. Endless runs of
 * impacts are known by their vanishing flights, never by their number in a step.
 */
export class Persistence {
  /** After `judge`: the ball had come only a short way since its last impact, in any direction. */
  hasHardlyMoved = false;

  private readonly balls: Balls;
  private readonly clock: Clock;
  private readonly islands: Islands;

  constructor({ balls, clock }: Pick<Bodies, 'balls' | 'clock'>, islands: Islands) {
    this.balls = balls;
    this.clock = clock;
    this.islands = islands;
  }

  /** For an impact that is about to be played. It notes the flights that the impact ends. */
  judgePair(manifold: Manifold, ball: number, other: number): Verdict {
    const { body } = this.balls;
    const a = BODY * ball;
    const b = BODY * other;
    // A collapse takes in each ball that comes to it by a short flight.
    const isBallShort = this.noteFlight(manifold, ball, other, false);
    const isOtherShort = this.noteFlight(manifold, other, ball, false);
    const hasCollapsed =
      isBallShort && isOtherShort && (this.hasCollapsed(ball) || this.hasCollapsed(other));
    if (hasCollapsed) {
      this.balls.traits[TRAITS * ball + COLLAPSE] = COLLAPSED;
      this.balls.traits[TRAITS * other + COLLAPSE] = COLLAPSED;
    }
    const press =
      manifold.crowding +
      (body[b + AX] - body[a + AX]) * manifold.nx +
      (body[b + AY] - body[a + AY]) * manifold.ny;
    const island = this.islands.of(ball) ?? this.islands.of(other);
    if (island === null && press <= 0) return hasCollapsed ? SETTLES : BOUNCES;
    return this.judgeRebound(manifold, press, island?.state ?? null, hasCollapsed);
  }

  judgeWall(manifold: Manifold, ball: number, piece: number): Verdict {
    const { body, traits } = this.balls;
    const { approach, across, size } = manifold;
    const since = this.clock.now - traits[TRAITS * ball + LAST_IMPACT];
    this.hasHardlyMoved = (Math.abs(approach) + Math.abs(across)) * since < SHORT_FLIGHT * size;
    const hasCollapsed =
      (this.noteFlight(manifold, ball, -1 - piece, isClosing(manifold)) &&
        this.hasCollapsed(ball)) ||
      (manifold.isInSocket && approach * since < SHORT_FLIGHT * size);
    const at = BODY * ball;
    const press = manifold.crowding - body[at + AX] * manifold.nx - body[at + AY] * manifold.ny;
    const island = this.islands.of(ball);
    if (island !== null) return this.judgeRebound(manifold, press, island.state, hasCollapsed);
    // A lone ball's bounces are all played, down to those that no one could measure.
    if (approach * approach < 2 * press * manifold.tolerance) {
      // One that slides from piece to piece has no flights, but is in no jam.
      if (!this.hasHardlyMoved) traits[TRAITS * ball + COLLAPSE] = 0;
      return RESTS;
    }
    const rebound = manifold.restitution * approach;
    const isLastHop =
      2 * rebound < press * LAST_FLIGHT && rebound * rebound < 2 * press * LAST_HOP * size;
    return hasCollapsed || isLastHop ? SETTLES : BOUNCES;
  }

  /**
   * Whether a meeting at the manifold's speed, inside an island, is to be played as an impact. The
   * solver takes all others. `other` is `NONE` for a wall.
   */
  isImpact(manifold: Manifold, island: IslandState, ball: number, other: number): boolean {
    const { approach, size } = manifold;
    if (approach <= solverNoise(island)) return false;
    if (manifold.gap < -manifold.tolerance && approach * island.pace < CREEP * size) return false;
    const isMuffled = island.isCrowd && other !== NONE && manifold.restitution < LIVELY;
    if (isMuffled && approach * STEP < CROWD_IMPACT * size) return false;
    const isFast = approach * STEP > DEAD_IMPACT * size;
    if (!isFast && !manifold.isLossless && !canHop(manifold, island.acceleration)) return false;
    const hasOtherCollapsed = other === NONE || this.isCollapsing(manifold, other);
    return !(hasOtherCollapsed && this.isCollapsing(manifold, ball));
  }

  /** Whether the ball has no room left to fly in, as of its last impact. */
  hasCollapsed(ball: number): boolean {
    return this.balls.traits[TRAITS * ball + COLLAPSE] >= COLLAPSED;
  }

  private judgeRebound(
    manifold: Manifold,
    ownPress: number,
    island: IslandState | null,
    hasCollapsed: boolean,
  ): Verdict {
    const { approach } = manifold;
    const press = Math.max(ownPress, island?.acceleration ?? 0);
    if (island !== null && approach <= solverNoise(island)) return RESTS;
    if (approach * approach < 2 * press * manifold.tolerance) return RESTS;
    return hasCollapsed || !canHop(manifold, press) ? SETTLES : BOUNCES;
  }

  private isCollapsing(manifold: Manifold, ball: number): boolean {
    const { approach, size } = manifold;
    const { traits } = this.balls;
    const at = TRAITS * ball;
    const flight = approach * (this.clock.now - traits[at + LAST_IMPACT]);
    return this.hasCollapsed(ball) && flight < shortFlight(manifold) * size;
  }

  /** True if the flight was a short one. */
  private noteFlight(
    manifold: Manifold,
    ball: number,
    partner: number,
    isDriven: boolean,
  ): boolean {
    const { body, traits } = this.balls;
    const { now } = this.clock;
    const at = TRAITS * ball;
    const flight = (Math.abs(manifold.approach) * (now - traits[at + LAST_IMPACT])) / manifold.size;
    // Hops on one and the same wall are a bounce dying away, which is followed to its end.
    const isHop = partner < 0 && partner === traits[at + LAST_PARTNER];
    traits[at + LAST_IMPACT] = now;
    traits[at + LAST_PARTNER] = partner;
    const radius = body[BODY * ball + RADIUS];
    const isWhole = body[BODY * ball + CORE] === radius;
    if (flight >= shortFlight(manifold)) {
      traits[at + COLLAPSE] = 0;
      const needsNoPlay = !isWhole && flight > 20 * PLAY && !this.balls.isSqueezed[ball];
      if (needsNoPlay) body[BODY * ball + CORE] = radius;
      return false;
    }
    if (isHop) return true;
    const isJammed = flight < NO_FLIGHT;
    const isInRounds = isJammed && this.balls.mode[ball] === FLYING;
    traits[at + COLLAPSE] +=
      (isInRounds ? ROUND_LOSS : 1) * (1 - manifold.restitution) +
      (isDriven || this.balls.isSqueezed[ball] ? DRIVEN_LOSS : 0) +
      (isJammed ? JAM_LOSS : 0);
    if (isJammed && isWhole && manifold.restitution === 1 && traits[at + COLLAPSE] >= JAMMED) {
      body[BODY * ball + CORE] = (1 - PLAY) * radius;
      traits[at + COLLAPSE] = 0;
    }
    return true;
  }
}

function shortFlight({ restitution }: Manifold): number {
  return restitution === 1 ? SHORT_ELASTIC_FLIGHT : SHORT_FLIGHT;
}

/** Whether a wall comes at the ball, and so does work on it. A ring that only turns does not. */
function isClosing({ otherVx, otherVy, nx, ny }: Manifold): boolean {
  return otherVx * nx + otherVy * ny > TOUCHING * (Math.abs(otherVx) + Math.abs(otherVy));
}

/** A substep's worth of gravity is the solver's own doing, and must set nothing bouncing. */
export function solverNoise({ acceleration, linkAcceleration, pace }: IslandState): number {
  return (acceleration + linkAcceleration) * pace;
}

/** Whether the rebound would rise high enough, against this acceleration, to be worth playing. */
function canHop(manifold: Manifold, press: number): boolean {
  const rebound = manifold.restitution * manifold.approach;
  const hop = manifold.isLossless ? LOSSLESS_HOP : LOSSY_HOP;
  return rebound * rebound > 2 * press * hop * manifold.size;
}
