import type { Impact } from '../engine/readout.ts';
import type { Vec2 } from '../geometry/vec.ts';
import type { Id } from '../scene/doc.ts';
import { Playhead } from './playhead.ts';
import type { Timeline } from './timeline.ts';
import type { Work } from './work.ts';

/** How far back a path is followed, in seconds. */
const RUN_UP = 0.5;
/** Of one instant's impacts, the balls of this many are followed. */
const MOST_IMPACTS = 64;

/** The path of each ball's centre up to an instant: since its last bounce or edit, if that is later. */
export type Approaches = ReadonlyMap<Id, readonly Vec2[]>;

/** Replays the way to these simultaneous impacts, on a copy of the run. */
export function* approachesTo(timeline: Timeline, impacts: readonly Impact[]): Work<Approaches> {
  const [{ time: instant }] = impacts;
  const since = instant - RUN_UP;
  const sides = impacts
    .slice(0, MOST_IMPACTS)
    .flatMap(({ ball, other }) => (other ? [ball, other] : [ball]));
  const paths = new Map<Id, Vec2[]>(sides.map(({ id }) => [id, []]));
  const scout = Playhead.at(timeline, timeline.keyframeAt(since));
  yield* scout.travel(since);

  let { revision } = scout;
  const look = (): void => {
    if (scout.revision !== revision) for (const path of paths.values()) path.length = 0;
    revision = scout.revision;
    if (scout.time >= instant) return;
    const { count, id, x, y } = scout.simulation.readBalls();
    for (let row = 0; row < count; row++) paths.get(id[row])?.push([x[row], y[row]]);
  };
  look();
  scout.onStep = look;
  scout.simulation.onImpact = ({ time, ball, other }): void => {
    for (const side of time < instant ? [ball, other] : []) {
      if (side && paths.has(side.id)) paths.set(side.id, [side.position]);
    }
  };
  yield* scout.travel(instant);
  for (const { id, position } of sides) paths.get(id)?.push(position);
  return paths;
}
