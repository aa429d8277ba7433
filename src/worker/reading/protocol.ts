import type { PointsChoice } from '../../formats/question.ts';
import type { Ball, Scene, Wall } from '../../scene/types.ts';

export type Job =
  | {
      readonly type: 'file';
      readonly content: Blob | string;
      readonly name: string;
      readonly choice?: PointsChoice;
    }
  | { readonly type: 'link'; readonly fragment: string };

/** Some of a scene's balls and walls, which cross in a message of their own. */
export type Part = Pick<Scene, 'balls' | 'walls'>;

/** In balls, or in points of walls. The page is held up for as long as one message takes. */
const PART_SIZE = 5000;

function pointsIn(wall: Wall): number {
  return 'arc' in wall ? 1 : wall.points.length;
}

/** Whether writing it out would hold up the page for longer than sending it to a worker. */
export function isBulky({ balls, walls }: Scene): boolean {
  return walls.reduce((sum, wall) => sum + pointsIn(wall), balls.length) > PART_SIZE;
}

function* slices<T>(items: readonly T[], sizeOf: (item: T) => number): Generator<T[]> {
  let [start, size] = [0, 0];
  for (let end = 1; end <= items.length; end++) {
    size += sizeOf(items[end - 1]);
    if (size < PART_SIZE && end < items.length) continue;
    yield items.slice(start, end);
    [start, size] = [end, 0];
  }
}

export function* partsOf(scene: Scene): Generator<Part> {
  for (const balls of slices(scene.balls, () => 1)) yield { balls, walls: [] };
  for (const walls of slices(scene.walls, pointsIn)) yield { balls: [], walls };
}

export function withoutParts<S extends Scene>(scene: S): S {
  return { ...scene, balls: [], walls: [] };
}

export function withParts<S extends Scene>(scene: S, parts: readonly Part[]): S {
  const balls: Ball[] = parts.flatMap((part) => part.balls);
  const walls: Wall[] = parts.flatMap((part) => part.walls);
  return { ...scene, balls, walls };
}
