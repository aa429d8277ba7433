import type { Vec2 } from '../geometry/vec.ts';
import type { Wall } from './types.ts';
import { outermostPoints } from './wall-shape.ts';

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
    for (const point of outermostPoints(wall)) this.add(point, margin);
  }
}
