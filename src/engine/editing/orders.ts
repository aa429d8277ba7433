import { clamp } from '../../geometry/vec.ts';
import type { Id } from '../../scene/doc.ts';
import { reachOf, resizedWall } from '../../scene/wall-shape.ts';
import type { Events } from '../base/events.ts';
import { NONE } from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { WallBody } from '../bodies/wall-body.ts';
import type { Machines, Order } from '../machines/machines.ts';
import type { Roster } from '../population/roster.ts';
import type { WallEdits } from './wall-edits.ts';

interface Parts extends Pick<Bodies, 'balls' | 'walls' | 'clock'> {
  readonly roster: Roster;
  readonly events: Events;
  readonly machines: Machines;
  readonly wallEdits: WallEdits;
}

/** Does what rules have asked for. */
export function carryOutOrders(parts: Parts): void {
  const { machines, wallEdits, walls, events, clock } = parts;
  const broken = new Set<Id>();
  machines.leaving.clear();
  for (const order of machines.orders.splice(0)) {
    const body = walls.find(order.id);
    if (order.kind === 'recolor' || order.kind === 'resize') {
      if (body) change(parts, body, order);
    } else if (order.kind !== 'break') takeBall(parts, order.id, order.kind === 'freeze');
    else if (body) broken.add(order.id);
  }
  for (const id of broken) {
    machines.broken.push(id);
    machines.changed.delete(id);
    events.post('remove', { time: clock.time, id, reason: 'broken' });
  }
  wallEdits.remove([...broken]);
}

/** A frozen ball becomes a disc-shaped wall. */
function takeBall(
  { balls, roster, machines, wallEdits, clock }: Parts,
  id: Id,
  isFrozen: boolean,
): void {
  const ball = balls.find(id);
  if (ball === NONE) return;
  const { radius, restitution, friction, color, pitch } = balls.describe(ball);
  const points = [balls.positionAt(ball, clock.now)];
  roster.remove(ball, isFrozen ? 'frozen' : 'rule');
  if (!isFrozen) return;
  const look = { ...(color && { color }), ...(pitch && { pitch }) };
  machines.frozen.add(id);
  wallEdits.redraw({
    id,
    points,
    closed: false,
    thickness: 2 * radius,
    restitution,
    friction,
    ...look,
  });
}

function change(
  { machines, wallEdits }: Parts,
  body: WallBody,
  order: Extract<Order, { kind: 'recolor' | 'resize' }>,
): void {
  const { drawn } = body;
  const before = machines.changed.get(drawn.id) ?? { id: drawn.id, scale: 1 };
  if (order.kind === 'recolor') {
    const { color } = order;
    if (color === drawn.color) return;
    if (drawn.passOwnColor) wallEdits.redraw({ ...drawn, color });
    else body.change({ color });
    machines.changed.set(drawn.id, { ...before, color });
    return;
  }
  const size = reachOf(drawn);
  if (size === 0) return;
  const factor = clamp(
    order.factor,
    Math.min(1, order.least / size),
    Math.max(1, order.most / size),
  );
  if (Math.abs(factor - 1) < 1e-9) return;
  const resized = resizedWall(drawn, factor);
  if (!wallEdits.hasRoomFor(resized)) return;
  wallEdits.redraw(resized);
  machines.changed.set(drawn.id, { ...before, scale: before.scale * factor });
}
