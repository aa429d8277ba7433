import { byId } from '../../editor/objects.ts';
import type { DocBall, Id } from '../../scene/doc.ts';
import { sim } from '../app.ts';
import { useFrame } from '../use-frame.ts';

const readLost = (): readonly Id[] => sim.lostBalls;

/** What a count of these balls must add if the run has lost some, such as ", 3 gone". */
export function useGone(balls: readonly DocBall[]): string {
  const { length } = useFrame(readLost).filter((id) => byId(balls).has(id));
  if (length === 0) return '';
  return balls.length === 1 ? ', gone' : `, ${length.toLocaleString('en')} gone`;
}
