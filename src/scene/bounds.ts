import { TAU, type Vec2 } from '../geometry/vec.ts';
import type { Wall } from './types.ts';
import { arcSpan, pointOnArc } from './wall-shape.ts';

/** A box that grows to hold what it is shown. It starts empty, with its sides at infinity. */
export class Bounds {
  minX = Infinity;
  minY = Infinity;
  maxX = -Infinity;
  maxY = -Infinity;

  get width(): number {
    return this.maxX - this.minX;
  }

  get height(): number {
    return this.maxY - this.minY;
  }

  add([x, y]: Vec2, margin = 0): void {
    this.minX = Math.min(this.minX, x - margin);
    this.minY = Math.min(this.minY, y - margin);
    this.maxX = Math.max(this.maxX, x + margin);
    this.maxY = Math.max(this.maxY, y + margin);
  }

  /** Its centre line as drawn, with `margin` all round. */
  addWall(wall: Wall, margin = 0): void {
    if (!('arc' in wall)) {
      for (const point of wall.points) this.add(point, margin);
      return;
    }
    const from = wall.arc.from ?? 0;
    const to = from + arcSpan(wall.arc);
    const quarter = TAU / 4;
    const angles = [from, to];
    for (let n = Math.ceil(from / quarter); n * quarter < to; n++) angles.push(n * quarter);
    for (const angle of angles) this.add(pointOnArc(wall.arc, angle), margin);
  }
}
