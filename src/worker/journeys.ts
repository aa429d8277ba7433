import { approachesTo } from '../replay/approach.ts';
import { nextCollision, previousCollision, type Search } from '../replay/search.ts';
import { stepAfter, stepBefore } from '../replay/steps.ts';
import type { Work } from '../replay/work.ts';
import type { Id } from '../scene/doc.ts';
import type { Command } from './protocol.ts';
import type { Run } from './run.ts';

type Journey = Extract<Command, { type: 'edit' | 'seek' | 'search' | 'step' }>;

/** Commands that move the run, and so cannot share it with another that does. */
export function isJourney(command: Command): command is Journey {
  const { type } = command;
  return type === 'edit' || type === 'seek' || type === 'search' || type === 'step';
}

export function* journeyFor(run: Run, command: Journey): Work<Search | true> {
  const { playhead } = run;
  if (command.type === 'search')
    return yield* stopAtCollision(run, command.direction, command.ball);
  if (command.type === 'edit') yield* run.edit(command);
  else if (command.type === 'seek') yield* run.seek(command.time);
  else if (command.direction < 0) yield* run.seek(stepBefore(playhead.time));
  else yield* playhead.travel(stepAfter(playhead.time));
  return true;
}

function* stopAtCollision(run: Run, direction: 'next' | 'previous', ball?: Id): Work<Search> {
  const search = direction === 'next' ? nextCollision : previousCollision;
  const result = yield* search(run.playhead, ball);
  if (result.outcome !== 'found') return result;
  const approaches = yield* approachesTo(run.playhead.timeline, result.impacts);
  yield* run.seek(result.time);
  return { ...result, approaches };
}
