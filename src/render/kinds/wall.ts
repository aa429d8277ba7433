import { standingWalls } from '../../editor/present.ts';
import type { DocWall, Id } from '../../scene/doc.ts';
import { keepLast } from '../keep-last.ts';
import { PLAIN_INK, SELECTED_INK, WallLayer } from '../layers/walls.ts';
import type { Layer } from '../picture.ts';

export function wallLayer(): Layer {
  const [halos, lines] = [new WallLayer(SELECTED_INK), new WallLayer(PLAIN_INK)];
  const selected = keepLast((walls: readonly DocWall[], selection: ReadonlySet<Id>) =>
    selection.size === 0 ? [] : walls.filter(({ id }) => selection.has(id)),
  );
  // Each frame brings its own copy of the broken walls, so they are compared as text.
  const standing = keepLast((walls: readonly DocWall[], broken: string) =>
    standingWalls(walls, { brokenWalls: broken ? broken.split(',').map(Number) : [] }),
  );
  return (brush, view, { doc, frame, selection }): void => {
    const poses = frame?.wallPoses ?? [];
    const walls = standing(doc.walls, frame?.brokenWalls?.join() ?? '');
    halos.draw(brush, view, selected(doc.walls, selection), poses);
    lines.draw(brush, view, walls, poses, doc.look?.glow);
  };
}
