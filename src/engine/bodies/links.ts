import { norm } from '../../geometry/vec.ts';
import { ASSUMED } from '../../scene/assumptions.ts';
import type { DocLink, Id } from '../../scene/doc.ts';
import { LINK_SLOP } from '../tolerances.ts';
import { type Balls, BODY, NONE, VX, VY, X, Y } from './balls.ts';

/** A link's numbers, as of the last time that the solver measured it. */
export class LinkState {
  /** Along the link, towards its `ball`. */
  nx = 0;
  ny = 1;
  distance = 0;
  /** In newtons along the normal, so a tension is negative: the part that is solved for, and Hooke's. */
  force = 0;
  springForce = 0;
  /** Less than the spring's own only where that is too stiff to be played. */
  stiffness = 0;
  /** What the spring held then, in joules. */
  energy = 0;
}

/** One link in the running world. */
export class LinkBody extends LinkState {
  readonly link: DocLink;
  ball: number;
  /** `NONE` for a fixed point. */
  other: number;
  /** The ball at which it goes on from the link before it in its island's list, or `NONE`. */
  joint = NONE;
  readonly isRod: boolean;
  readonly isString: boolean;
  readonly isSpring: boolean;
  readonly length: number;
  readonly ownStiffness: number;
  readonly damping: number;
  readonly restitution: number;
  readonly fixedX: number;
  readonly fixedY: number;

  constructor(link: DocLink, ball: number, other: number) {
    super();
    this.link = link;
    this.ball = ball;
    this.other = other;
    this.isRod = link.type === 'rod';
    this.isString = link.type === 'string';
    this.isSpring = link.type === 'spring';
    this.length = link.length;
    [this.fixedX, this.fixedY] = typeof link.to === 'number' ? [0, 0] : link.to;

    this.ownStiffness = this.isSpring ? (link.stiffness ?? ASSUMED.stiffness) : 0;
    this.damping = this.isSpring ? (link.damping ?? 0) : 0;
    this.restitution = this.isString ? (link.restitution ?? 0) : 0;
    this.stiffness = this.ownStiffness;
  }

  get balls(): number[] {
    return this.other === NONE ? [this.ball] : [this.ball, this.other];
  }

  /** The ball at the far end from this one. */
  opposite(ball: number): number {
    return ball === this.ball ? this.other : this.ball;
  }

  /** For balls that have been put somewhere. Returns the energy which that has given the spring. */
  rebook(balls: Balls): number {
    const old = this.energy;
    span.measure(balls, this);
    this.energy = this.energyAt(span.distance);
    return this.energy - old;
  }

  /** Whether a rod or a string is noticeably off its length. */
  isAstray(distance: number): boolean {
    const error = this.isRod ? Math.abs(distance - this.length) : distance - this.length;
    return !this.isSpring && error > LINK_SLOP * this.length;
  }

  energyAt(distance: number): number {
    return 0.5 * this.stiffness * (distance - this.length) * (distance - this.length);
  }
}

/** How a link's two ends stand to each other. Its balls must have been moved to the present. */
export class Span {
  nx = 0;
  ny = 0;
  distance = 0;
  /** The ends' relative speed: apart, and at right angles to that. */
  parting = 0;
  across = 0;

  measure({ body }: Balls, link: LinkBody): void {
    const a = BODY * link.ball;
    const b = BODY * link.other;
    const isFixed = link.other === NONE;
    const dx = body[a + X] - (isFixed ? link.fixedX : body[b + X]);
    const dy = body[a + Y] - (isFixed ? link.fixedY : body[b + Y]);
    const vx = body[a + VX] - (isFixed ? 0 : body[b + VX]);
    const vy = body[a + VY] - (isFixed ? 0 : body[b + VY]);
    this.distance = norm(dx, dy);
    // Ends at one point keep the direction that they had.
    this.nx = this.distance > 0 ? dx / this.distance : link.nx;
    this.ny = this.distance > 0 ? dy / this.distance : link.ny;
    this.parting = vx * this.nx + vy * this.ny;
    this.across = vy * this.nx - vx * this.ny;
  }
}

const span = new Span();

export interface SavedLinks {
  readonly links: readonly DocLink[];
  readonly states: readonly LinkState[];
  readonly loose: readonly number[];
}

const NO_LINKS: readonly LinkBody[] = [];

/** All rods, strings and springs, and those of each ball. */
export class Links {
  /** In scene order. */
  byId = new Map<Id, LinkBody>();
  /** Linked balls that are not with the solver, and go back to it before time moves on. */
  readonly loose = new Set<number>();

  private byBall = new Map<number, LinkBody[]>();
  private readonly balls: Balls;

  constructor(balls: Balls) {
    this.balls = balls;
  }

  /** In the order of their ids, which no history of edits alters. */
  of(ball: number): readonly LinkBody[] {
    return this.balls.isLinked[ball] ? (this.byBall.get(ball) ?? NO_LINKS) : NO_LINKS;
  }

  /** Two balls on one rod can come no nearer, so they have no contact. */
  shareRod(ball: number, other: number): boolean {
    const { isLinked } = this.balls;
    if ((isLinked[ball] & isLinked[other]) === 0) return false;
    return this.of(ball).some((link) => link.isRod && link.opposite(ball) === other);
  }

  /** In place of the one with its id, or else at the end. Null if one of its balls has gone. */
  put(link: DocLink): LinkBody | null {
    const ball = this.balls.find(link.from);
    const other = typeof link.to === 'number' ? this.balls.find(link.to) : NONE;
    if (ball === NONE || (other === NONE && typeof link.to === 'number')) return null;
    const old = this.byId.get(link.id);
    if (old) this.detach(old);
    const body = new LinkBody(link, ball, other);
    this.byId.set(link.id, body);
    this.attach(body);
    return body;
  }

  remove(body: LinkBody): void {
    this.byId.delete(body.link.id);
    this.detach(body);
  }

  /** Puts the links in the order of this list, which holds them all. */
  reorder(list: readonly DocLink[]): void {
    const bodies = list.flatMap(({ id }) => this.byId.get(id) ?? []);
    this.byId = new Map(bodies.map((body) => [body.link.id, body]));
  }

  /** After the balls have been closed up. */
  renumber(numbers: Int32Array): void {
    for (const body of this.byId.values()) {
      body.ball = numbers[body.ball];
      if (body.other !== NONE) body.other = numbers[body.other];
      if (body.joint !== NONE) body.joint = numbers[body.joint];
    }
    this.byBall = new Map([...this.byBall].map(([ball, links]) => [numbers[ball], links]));
    const loose = [...this.loose];
    this.loose.clear();
    for (const ball of loose) if (numbers[ball] !== NONE) this.loose.add(numbers[ball]);
  }

  save(): SavedLinks {
    const bodies = [...this.byId.values()];
    return {
      links: bodies.map((body) => body.link),
      states: bodies.map(({ nx, ny, distance, force, springForce, stiffness, energy }) => ({
        nx,
        ny,
        distance,
        force,
        springForce,
        stiffness,
        energy,
      })),
      loose: [...this.loose],
    };
  }

  load({ links, states, loose }: SavedLinks): void {
    links.forEach((link, index) => {
      Object.assign(this.put(link) ?? {}, states[index]);
    });
    for (const ball of loose) this.loose.add(ball);
  }

  private attach(body: LinkBody): void {
    for (const ball of body.balls) {
      const links = this.byBall.get(ball) ?? [];
      links.splice(links.findLastIndex(({ link }) => link.id < body.link.id) + 1, 0, body);
      this.byBall.set(ball, links);
      this.balls.isLinked[ball] = 1;
    }
  }

  private detach(body: LinkBody): void {
    for (const ball of body.balls) {
      const others = this.of(ball).filter((each) => each !== body);
      this.balls.isLinked[ball] = +(others.length > 0);
      if (others.length > 0) this.byBall.set(ball, others);
      else this.byBall.delete(ball);
    }
  }
}
