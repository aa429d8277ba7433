import { dequal } from 'dequal/lite';
import { type Ruling, ruledWalls } from '../../editor/present.ts';
import type { DocWall, Id } from '../../scene/doc.ts';
import { keepLast } from '../keep-last.ts';
import { PLAIN_INK, SELECTED_INK, WallLayer } from '../layers/walls.ts';
import type { Layer } from '../picture.ts';

export function wallLayer(): Layer {
  const [halos, lines] = [new WallLayer(SELECTED_INK), new WallLayer(PLAIN_INK)];
  const selected = keepLast((walls: readonly DocWall[], selection: ReadonlySet<Id>) =>
    selection.size === 0 ? [] : walls.filter(({ id }) => selection.has(id)),
  );
  const ruled = keepLast(ruledWalls);
  let ruling: Ruling | undefined;
  return (brush, view, { doc, frame, selection }): void => {
    const poses = frame?.wallPoses ?? [];
    const { changedWalls = [], frozen = [] } = frame?.game ?? {};
    const latest = { changedWalls, frozen, brokenWalls: frame?.brokenWalls ?? [] };
    // Each frame brings a copy of its own, which would have the walls traced again.
    if (!ruling || !dequal(ruling, latest)) ruling = latest;
    const walls = ruled(doc.walls, ruling);
    halos.draw(brush, view, selected(walls, selection), poses);
    lines.draw(brush, view, walls, poses, doc.look?.glow);
  };
}
