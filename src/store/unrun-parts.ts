import { byId, withOptional } from '../editor/objects.ts';
import type { Doc, DocBall } from '../scene/doc.ts';

/** What is edited without the run hearing of it. */
const UNRUN: readonly string[] = ['name', 'notes', 'view', 'follow', 'look', 'sound', 'video'];

function labelledAsIn(drawing: Doc, ball: DocBall): DocBall {
  const { label, picture } = byId(drawing.balls).get(ball.id) ?? ball;
  return withOptional(withOptional(ball, 'label', label), 'picture', picture);
}

/** A document of the run's, with those parts and the balls' labels as they are in the drawing. */
export function withUnrunParts(run: Doc, drawing: Doc): Doc {
  return Object.fromEntries([
    ...Object.entries(run).filter(([key]) => !UNRUN.includes(key)),
    ...Object.entries(drawing).filter(([key]) => UNRUN.includes(key)),
    ['balls', run.balls.map((ball) => labelledAsIn(drawing, ball))],
  ]) as unknown as Doc;
}
