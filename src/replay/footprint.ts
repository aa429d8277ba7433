/* Estimates of the memory that history holds, in bytes. */
import type { Snapshot } from '../engine/simulation.ts';
import type { Doc, DocWall } from '../scene/doc.ts';
import type { Edit } from '../scene/edit.ts';

const REFERENCE = 8;
const POINT = 48;
const OBJECT = 200;

function wallBytes(wall: DocWall): number {
  return OBJECT + ('points' in wall ? wall.points.length * POINT : 0);
}

/** Lists count only their references, since snapshots share the walls themselves. */
function dataBytes(value: unknown): number {
  if (ArrayBuffer.isView(value)) return OBJECT + value.byteLength;
  if (Array.isArray(value)) return value.length * REFERENCE;
  if (typeof value !== 'object' || value === null) return REFERENCE;
  return Object.values(value).reduce((sum: number, field) => sum + dataBytes(field), 0);
}

export function snapshotBytes(snapshot: Snapshot): number {
  return dataBytes(snapshot);
}

export function editBytes(edit: Edit): number {
  const { remove, grip, putWalls = [], changeBalls, addBalls, links } = edit;
  const ids = (remove?.length ?? 0) + (grip?.length ?? 0);
  const balls = (changeBalls?.length ?? 0) + (addBalls?.length ?? 0);
  const walls = putWalls.reduce((sum, wall) => sum + wallBytes(wall), 0);
  return OBJECT + ids * REFERENCE + (balls + (links?.length ?? 0)) * OBJECT + walls;
}

/** What keeping a document costs beside the one before it, with which it shares what is unchanged. */
export function revisionBytes(before: Doc, after: Doc, edit: Edit): number {
  const lists = (['balls', 'walls', 'notes'] as const).filter((key) => before[key] !== after[key]);
  return lists.reduce((sum, key) => sum + after[key].length * REFERENCE, editBytes(edit));
}
