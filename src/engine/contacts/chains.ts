import { NONE } from '../bodies/balls.ts';
import type { LinkBody, Links } from '../bodies/links.ts';

/**
 * Lays rods and strings end to end, and notes the `joint` of each with the one before. No ball is a
 * joint twice, so the couplings along the chains make a matrix that is still positive definite.
 */
export function inChains(list: readonly LinkBody[], links: Links): LinkBody[] {
  const left = new Set(list);
  const joints = new Set<number>();
  /** The links that go on from this ball, each with the ball at which it is joined on. */
  const follow = (start: number): [LinkBody, number][] => {
    const chain: [LinkBody, number][] = [];
    for (let ball = start; ball !== NONE && !joints.has(ball); ) {
      const next = links.of(ball).find((link) => !link.isSpring && left.has(link));
      if (!next) break;
      left.delete(next);
      joints.add(ball);
      chain.push([next, ball]);
      ball = next.opposite(ball);
    }
    return chain;
  };
  const ordered: LinkBody[] = [];
  for (const first of left) {
    left.delete(first);
    let joint = NONE;
    for (const [link, ball] of first.isSpring ? [] : follow(first.other).reverse()) {
      link.joint = joint;
      ordered.push(link);
      joint = ball;
    }
    for (const [link, ball] of [
      [first, joint] as const,
      ...(first.isSpring ? [] : follow(first.ball)),
    ]) {
      link.joint = ball;
      ordered.push(link);
    }
  }
  return ordered;
}
