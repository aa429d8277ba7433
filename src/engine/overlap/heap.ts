import { cos, sin } from '../../geometry/trig.ts';
import { type Balls, BODY, CORE, RADIUS } from '../bodies/balls.ts';
import type { Displacement } from '../collision/displacement.ts';
import { LEAST_CORE } from '../tolerances.ts';

const GOLDEN_ANGLE = 2.399963229728653;
/** On a sunflower whose n-th seed lies this many radii times √n out, no two seeds overlap. */
const SEED_SPACING = 1.3;

/**
 * Lays balls that lie at one point out as a sunflower. Pushing would take them an age, and they have
 * no order to keep. Towards a wall the flower is flattened, so that they stay apart there too.
 */
export function spreadHeap({ body }: Balls, heap: number[], displacement: Displacement): void {
  const area = (ball: number): number => body[BODY * ball + RADIUS] * body[BODY * ball + RADIUS];
  const total = heap.reduce((sum, ball) => sum + area(ball), 0);
  const width = SEED_SPACING * Math.sqrt(total);
  let covered = 0;
  heap.forEach((ball, place) => {
    body[BODY * ball + CORE] = LEAST_CORE * body[BODY * ball + RADIUS];
    displacement.dx = width * cos(GOLDEN_ANGLE * place);
    displacement.dy = width * sin(GOLDEN_ANGLE * place);
    displacement.findBlock(ball);
    const share = displacement.free * Math.sqrt((covered + 0.5 * area(ball)) / total);
    displacement.dx *= share;
    displacement.dy *= share;
    displacement.move(ball, 0);
    covered += area(ball);
  });
}
