import type { Island } from '../contacts/island.ts';
import { GAP, NORMAL_FORCE, ROW, type Rows, TANGENT_FORCE } from '../contacts/rows.ts';
import { SMALL_ISLAND } from '../tolerances.ts';

/** The forces with which a small island's substep opened, kept while those of its end are found. */
export class OpeningForces {
  private readonly pairs = new Float64Array(2 * SMALL_ISLAND);
  private readonly walls = new Float64Array(2 * SMALL_ISLAND);

  keep(island: Island): void {
    copy(island.pairs, this.pairs);
    copy(island.walls, this.walls);
  }

  /** Whether they pushed an overlap apart that now parts of itself. */
  haveOverdone(island: Island): boolean {
    return hasLetGo(island.pairs, this.pairs) || hasLetGo(island.walls, this.walls);
  }

  /** Exchanges them with the rows' own. */
  swap(island: Island): void {
    swap(island.pairs, this.pairs);
    swap(island.walls, this.walls);
  }
}

function copy({ data, count }: Rows, kept: Float64Array): void {
  for (let row = 0; row < count; row++) {
    kept[2 * row] = data[ROW * row + NORMAL_FORCE];
    kept[2 * row + 1] = data[ROW * row + TANGENT_FORCE];
  }
}

function hasLetGo({ data, count }: Rows, kept: Float64Array): boolean {
  for (let row = 0; row < count; row++) {
    const at = ROW * row;
    if (kept[2 * row] > 0 && data[at + NORMAL_FORCE] === 0 && data[at + GAP] < 0) return true;
  }
  return false;
}

function swap({ data, count }: Rows, kept: Float64Array): void {
  for (let row = 0; row < count; row++) {
    const normal = data[ROW * row + NORMAL_FORCE];
    const tangent = data[ROW * row + TANGENT_FORCE];
    data[ROW * row + NORMAL_FORCE] = kept[2 * row];
    data[ROW * row + TANGENT_FORCE] = kept[2 * row + 1];
    kept[2 * row] = normal;
    kept[2 * row + 1] = tangent;
  }
}
