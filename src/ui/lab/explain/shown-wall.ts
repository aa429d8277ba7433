import { byId } from '../../../editor/objects.ts';
import { posedWall } from '../../../editor/present.ts';
import type { DocWall } from '../../../scene/doc.ts';
import { shownDoc } from '../../../store/state.ts';
import type { Lens } from '../../../worker/frame.ts';
import { sim, store } from '../../app.ts';

/** The lens's nearest wall as it is on screen. */
export function shownWall({ nearestWall }: Lens): DocWall | undefined {
  const wall = byId(shownDoc(store.getState()).walls).get(nearestWall?.id ?? -1);
  return wall && posedWall(wall, sim.frame);
}
