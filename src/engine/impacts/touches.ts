import { DistanceQuery, ROUNDING } from '../../geometry/distance-query.ts';
import { distance, norm } from '../../geometry/vec.ts';
import type { Id } from '../../scene/doc.ts';
import { FIRST_MADE_ID } from '../../scene/machines.ts';
import type { Events } from '../base/events.ts';
import { BODY, GONE, IN_SOLVER, NONE, RADIUS } from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { WallSelector } from '../collision/wall-selector.ts';
import type { Island } from '../contacts/island.ts';
import { BALL, ENDS, GAP, NORMAL_FORCE, OTHER, ROW } from '../contacts/rows.ts';
import type { Agenda } from '../schedule/agenda.ts';
import { PARTED, TOUCHING } from '../tolerances.ts';

interface Parts extends Pick<Bodies, 'balls' | 'walls' | 'clock' | 'environment'> {
  readonly events: Events;
  readonly agenda: Agenda;
  readonly selector: WallSelector;
}

export interface SavedTouches {
  readonly contacts: readonly (readonly [Id, readonly Id[]])[] | null;
  readonly placed: readonly Id[];
  readonly firstNewId: Id;
}

/** Tells when two things come into contact. It only looks on, and only while someone listens. */
export class Touches {
  isOn = false;
  /** Some contact has a side that moves, and so may end without any event. */
  private mayPart = false;
  /** Whatever has this id or a later one has been added since the world last ran. */
  firstNewId = 0;

  /** For each ball, the walls and the later balls that it is in contact with. */
  private contacts = new Map<Id, Id[]>();
  /** The balls that have been put in place, or have had a wall put beside them, last first. */
  private placed: Id[] = [];
  private readonly parts: Parts;
  private readonly query = new DistanceQuery();

  constructor(parts: Parts) {
    this.parts = parts;
  }

  /** Contacts that are older than the listener are not news to it. */
  switchTo(isOn: boolean): void {
    const { balls } = this.parts;
    this.isOn = isOn;
    this.mayPart = isOn;
    this.contacts.clear();
    this.placed = [];
    const isNew = (id: Id): boolean => id >= this.firstNewId && id < FIRST_MADE_ID;
    const fresh: Id[] = [];
    for (let ball = 0; isOn && ball < balls.count; ball++) {
      if (balls.mode[ball] === GONE) continue;
      const id = balls.id[ball];
      const near = (share: number): Id[] => {
        const later = this.ballsAt(ball, share).filter((other) => other > ball);
        return [...later.map((other) => balls.id[other]), ...this.wallsAt(ball, share)];
      };
      const close = near(PARTED);
      if (close.length === 0) continue;
      if (isNew(id) || close.some(isNew)) fresh.push(id);
      // A ball that is held or slides may stand a hair off what carries it.
      const isCarried = balls.home[ball] !== NONE;
      const old = isNew(id)
        ? []
        : (isCarried ? close : near(TOUCHING)).filter((other) => !isNew(other));
      if (old.length > 0) this.contacts.set(id, old);
    }
    this.notePlaced(fresh);
  }

  notePlaced(ids: readonly Id[]): void {
    if (!this.isOn || ids.length === 0) return;
    for (let at = ids.length - 1; at >= 0; at--) this.placed.push(ids[at]);
    this.mayPart = true;
    this.parts.events.isDue = true;
  }

  forgetPlaced(): void {
    this.placed = [];
  }

  /** Looks at one of the balls that have been put in place. False if none is left. */
  examinePlaced(): boolean {
    const { balls } = this.parts;
    const id = this.placed.pop();
    if (id === undefined) return false;
    const ball = balls.find(id);
    if (ball === NONE) return true;
    this.dropParted(id);
    for (const other of this.ballsAt(ball, TOUCHING)) this.beginPair(ball, other);
    for (const wall of this.wallsAt(ball, TOUCHING)) this.begin(id, wall);
    return true;
  }

  /** For a meeting that has been played, with a later ball or else with a piece. */
  meet(ball: number, other: number, piece: number, isBounce: boolean): void {
    const { balls, walls } = this.parts;
    const id = balls.id[ball];
    const partner = other === NONE ? walls.owner[piece].wall.id : balls.id[other];
    this.begin(id, partner);
    const isHeld =
      balls.mode[ball] === IN_SOLVER && (other === NONE || balls.mode[other] === IN_SOLVER);
    if (isBounce && !isHeld) this.keep(id, (each) => each !== partner);
  }

  /** Inside an island most contacts begin without any meeting. */
  scan({ pairs, walls: rows }: Island): void {
    const { balls, walls } = this.parts;
    for (const { ends, data, count } of [pairs, rows]) {
      for (let row = 0; row < count; row++) {
        if (data[ROW * row + NORMAL_FORCE] === 0 && data[ROW * row + GAP] > 0) continue;
        const ball = ends[ENDS * row + BALL];
        const other = ends[ENDS * row + OTHER];
        if (balls.mode[ball] === GONE) continue;
        if (ends !== rows.ends) this.beginPair(ball, other);
        else if (walls.has(other)) this.begin(balls.id[ball], walls.owner[other].wall.id);
      }
    }
  }

  finishStep(): void {
    if (!this.mayPart) return;
    this.mayPart = false;
    for (const id of this.contacts.keys()) this.dropParted(id);
  }

  save(): SavedTouches {
    const contacts = [...this.contacts].map(([id, partners]) => [id, [...partners]] as const);
    const { isOn, placed, firstNewId } = this;
    return { contacts: isOn ? contacts : null, placed: [...placed], firstNewId };
  }

  load({ contacts, placed, firstNewId }: SavedTouches): void {
    this.isOn = contacts !== null;
    this.mayPart = this.isOn;
    this.contacts = new Map(contacts?.map(([id, partners]) => [id, [...partners]]));
    this.placed = [...placed];
    this.firstNewId = firstNewId;
  }

  private beginPair(ball: number, other: number): void {
    const { id, mode } = this.parts.balls;
    if (mode[other] !== GONE) this.begin(id[Math.min(ball, other)], id[Math.max(ball, other)]);
  }

  private begin(ball: Id, other: Id): void {
    const partners = this.contacts.get(ball);
    if (partners?.includes(other)) return;
    if (partners) partners.push(other);
    else this.contacts.set(ball, [other]);
    this.mayPart = true;
    this.parts.events.post('touch', { time: this.parts.clock.time, ball, other });
  }

  private keep(id: Id, isKept: (partner: Id) => boolean): void {
    const partners = this.contacts.get(id)?.filter(isKept) ?? [];
    if (partners.length > 0) this.contacts.set(id, partners);
    else this.contacts.delete(id);
  }

  private dropParted(id: Id): void {
    const { balls, walls } = this.parts;
    const ball = balls.find(id);
    let nearWalls: Id[] | undefined;
    this.keep(id, (partner) => {
      if (ball === NONE) return false;
      const other = balls.find(partner);
      const isPartnerStill =
        other === NONE ? !walls.find(partner)?.kinematic : balls.isResting(other);
      this.mayPart ||= !(isPartnerStill && balls.isResting(ball));
      if (other !== NONE) return this.areWithin(ball, other, PARTED);
      nearWalls ??= this.wallsAt(ball, PARTED);
      return nearWalls.includes(partner);
    });
  }

  private areWithin(ball: number, other: number, share: number): boolean {
    const { balls, clock } = this.parts;
    const [mine, theirs] = [balls.body[BODY * ball + RADIUS], balls.body[BODY * other + RADIUS]];
    const here = balls.positionAt(ball, clock.now);
    const gap = distance(here, balls.positionAt(other, clock.now)) - mine - theirs;
    return gap <= share * Math.min(mine, theirs) + 16 * ROUNDING * norm(...here);
  }

  /** The rows of the balls within this share of a radius, in rising order. */
  private ballsAt(ball: number, share: number): number[] {
    const { balls, clock, agenda, environment } = this.parts;
    if (!environment.ballCollisions) return [];
    const [x, y] = balls.positionAt(ball, clock.now);
    agenda.grid.collectInSquare(x, y, (1.001 + share) * balls.body[BODY * ball + RADIUS], ball);
    return [...agenda.grid.found.save().sort()].filter((other) =>
      this.areWithin(ball, other, share),
    );
  }

  /** The walls within this share of its radius, in scene order. */
  private wallsAt(ball: number, share: number): Id[] {
    const { balls, walls, clock, selector } = this.parts;
    const { query } = this;
    const reach = (1 + share) * balls.body[BODY * ball + RADIUS];
    const here = balls.positionAt(ball, clock.now);
    [selector.x, selector.y] = here;
    selector.reach = 1.001 * reach;
    selector.duration = 0;
    selector.select(ball);
    selector.sortFound();
    const near = new Set<Id>();
    for (let slot = 0; slot < selector.found.count; slot++) {
      const piece = selector.found.items[slot];
      const { kinematic, wall } = walls.owner[piece];
      [query.x, query.y] = here;
      kinematic?.poseNow();
      kinematic?.bringIn(query);
      query.measure(walls.pieces, piece);
      if (query.facing && query.distance - query.halfThickness <= reach + 16 * query.slack)
        near.add(wall.id);
    }
    return [...near];
  }
}
