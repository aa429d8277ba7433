import type { DocWall } from '../../scene/doc.ts';
import { segmentCount } from '../../scene/wall-shape.ts';
import { Strokes } from '../batch.ts';
import type { View } from '../view.ts';

/** A chunk closes at this many segments: few enough to trace again on every move of a drag. */
const CHUNK_SEGMENTS = 4096;
/** Smaller chunks merge with new neighbours, so that editing does not multiply the draw calls. */
const SETTLED_SEGMENTS = CHUNK_SEGMENTS / 4;
/** About what an arc, and a segment of a wall with bulges, come to once they are traced. */
const ARC_SEGMENTS = 32;
const BULGE_SEGMENTS = 4;

/** Walls that follow each other in the document, and are traced together. */
export interface Chunk {
  readonly walls: readonly DocWall[];
  readonly moving: readonly DocWall[];
  readonly segments: number;
  readonly strokes: Strokes;
  tracedFor?: View;
}

function startsAt(chunk: Chunk, walls: readonly DocWall[], start: number): boolean {
  return chunk.walls.every((wall, i) => wall === walls[start + i]);
}

/** Divides walls into chunks, keeping each old chunk whose walls are still there in a row. */
export function rechunk(old: readonly Chunk[], walls: readonly DocWall[]): Chunk[] {
  const byFirstWall = new Map(old.map((chunk) => [chunk.walls[0], chunk]));
  const chunks: Chunk[] = [];
  let open: DocWall[] = [];
  let segments = 0;
  const close = (): void => {
    if (open.length === 0) return;
    const known = byFirstWall.get(open[0]);
    if (known?.walls.length === open.length && startsAt(known, open, 0)) {
      chunks.push(known);
    } else {
      const moving = open.filter((wall) => wall.motion);
      chunks.push({ walls: open, moving, segments, strokes: new Strokes() });
    }
    open = [];
    segments = 0;
  };
  for (let i = 0; i < walls.length; ) {
    const wall = walls[i];
    const known = byFirstWall.get(wall);
    if (known && known.segments >= SETTLED_SEGMENTS && startsAt(known, walls, i)) {
      close();
      chunks.push(known);
      i += known.walls.length;
      continue;
    }
    const size =
      'arc' in wall ? ARC_SEGMENTS : segmentCount(wall) * (wall.bulges ? BULGE_SEGMENTS : 1);
    if (segments + size > CHUNK_SEGMENTS) close();
    open.push(wall);
    segments += size;
    i++;
  }
  close();
  return chunks;
}
