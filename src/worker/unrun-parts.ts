import type { Doc } from '../scene/doc.ts';

/** What is edited without the engine hearing of it. */
const UNRUN = ['name', 'notes', 'view', 'look', 'sound', 'video'] as const;

/** The engine's state as a document, with those parts, and balls' pitches, as they were edited. */
export function withUnrunParts(state: Doc, edited: Doc): Doc {
  const isRun = ([key]: [string, unknown]): boolean => !UNRUN.some((unrun) => unrun === key);
  const pitches = new Map(edited.balls.map(({ id, pitch }) => [id, pitch]));
  return {
    ...Object.fromEntries(Object.entries(state).filter(isRun)),
    ...Object.fromEntries(Object.entries(edited).filter((entry) => !isRun(entry))),
    balls: state.balls.map(({ pitch: _loaded, ...ball }) => {
      const pitch = pitches.get(ball.id);
      return pitch ? { ...ball, pitch } : ball;
    }),
  } as unknown as Doc;
}
