import { STEP } from '../engine/tolerances.ts';
import type { Search } from '../replay/search.ts';
import { stepAfter, stepBefore } from '../replay/steps.ts';
import type { Work } from '../replay/work.ts';
import type { Id } from '../scene/doc.ts';
import type { Edit } from '../scene/edit.ts';
import type { Command, EditCommand } from './protocol.ts';
import type { Run } from './run.ts';

type Journey = Extract<Command, { type: 'edit' | 'seek' | 'search' | 'step' }>;

/** An edit that decides an impact is made this many seconds before it. */
const LEAD = 1e-6;
/** The changes to a ball that leave its way to an impact as it was. */
const DECIDING = ['id', 'restitution', 'friction', 'mass', 'speedFactor'];

/** Commands that move the run, and so cannot share it with another that does. */
export function isJourney(command: Command): command is Journey {
  const { type } = command;
  return type === 'edit' || type === 'seek' || type === 'search' || type === 'step';
}

export function* journeyFor(run: Run, command: Journey): Work<Search | true> {
  const { playhead } = run;
  if (command.type === 'search')
    return yield* stopAtCollision(run, command.direction, command.ball);
  if (command.type === 'edit') yield* edit(run, command);
  else if (command.type === 'seek') yield* run.seek(command.time);
  else if (command.direction < 0) yield* run.seek(stepBefore(playhead.time));
  else yield* playhead.travel(stepAfter(playhead.time));
  return true;
}

function* stopAtCollision(run: Run, direction: 'next' | 'previous', ball?: Id): Work<Search> {
  const { approachesTo, nextCollision, previousCollision } = run.equipment();
  const search = direction === 'next' ? nextCollision : previousCollision;
  const result = yield* search(run.playhead, ball);
  if (result.outcome !== 'found') return result;
  const approaches = yield* approachesTo(run.playhead.timeline, result.impacts);
  yield* run.seek(result.time);
  const found = { ...result, approaches };
  const before = result.impacts[0].time - LEAD;
  run.stop = { found, ball, before, revision: run.playhead.revision };
  return found;
}

/** Whether an edit changes how bodies part, and not where they meet. */
function decidesImpacts(
  { changeBalls = [], putWalls = [], grip = [], ...rest }: Edit,
  run: Run,
): boolean {
  if (grip.length > 0 || Object.keys(rest).length > 0) return false;
  const running = putWalls.length > 0 ? run.playhead.simulation.toDoc().walls : [];
  const old = new Map(running.map((wall) => [wall.id, wall]));
  return (
    changeBalls.every((change) => Object.keys(change).every((key) => DECIDING.includes(key))) &&
    putWalls.every(({ id, restitution, friction }) => {
      const wall = old.get(id);
      return wall && (wall.restitution !== restitution || wall.friction !== friction);
    })
  );
}

/** Whoever stops at an impact and changes the bounciness means that impact, so it is played again. */
function* edit(run: Run, command: EditCommand): Work {
  const { stop, playhead } = run;
  const isAtStop =
    stop?.found.time === playhead.time &&
    stop.revision === command.base &&
    playhead.timeline.timeOf(command.base) <= stop.before;
  if (!isAtStop || !decidesImpacts(command.edit, run)) return yield* run.edit(command);
  const { found, ball, before } = stop;
  yield* run.seek(before, command.base);
  yield* run.edit(command);
  const again = yield* run.equipment().nextCollision(run.playhead, ball, STEP);
  yield* run.seek(again.outcome === 'found' ? again.time : found.time);
  if (again.outcome !== 'found') return;
  run.stop = { ...stop, found: { ...found, ...again }, revision: run.playhead.revision };
}
