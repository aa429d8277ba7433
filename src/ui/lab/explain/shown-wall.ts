import { byId } from '../../../editor/objects.ts';
import { posedWall } from '../../../editor/present.ts';
import type { DocWall, Id } from '../../../scene/doc.ts';
import { shownDoc } from '../../../store/state.ts';
import { sim, store } from '../../app.ts';

/** A wall that the run speaks of, as it is on screen. */
export function shownWall(named: { readonly id: Id } | null): DocWall | undefined {
  const wall = named && byId(shownDoc(store.getState()).walls).get(named.id);
  return wall ? posedWall(wall, sim.frame) : undefined;
}
