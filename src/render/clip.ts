/*
 * Clipping in double precision. At high zoom a wall's ends lie billions of pixels away, where the
 * single precision of a GPU or a canvas would bend the part in view.
 */

/** A rectangle in pixels. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function grown({ left, top, right, bottom }: Box, margin: number): Box {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

export function contains(box: Box, x: number, y: number, margin = 0): boolean {
  return (
    x >= box.left - margin &&
    x <= box.right + margin &&
    y >= box.top - margin &&
    y <= box.bottom + margin
  );
}

/** The shares of the way along (dx, dy) at which a segment enters and leaves the box. */
export function clipSegment(
  box: Box,
  x: number,
  y: number,
  dx: number,
  dy: number,
): [number, number] | null {
  if (Math.max(x, x + dx) < box.left || Math.min(x, x + dx) > box.right) return null;
  if (Math.max(y, y + dy) < box.top || Math.min(y, y + dy) > box.bottom) return null;
  let [enter, leave] = [0, 1];
  if (dx !== 0) {
    enter = Math.max(enter, ((dx > 0 ? box.left : box.right) - x) / dx);
    leave = Math.min(leave, ((dx > 0 ? box.right : box.left) - x) / dx);
  }
  if (dy !== 0) {
    enter = Math.max(enter, ((dy > 0 ? box.top : box.bottom) - y) / dy);
    leave = Math.min(leave, ((dy > 0 ? box.bottom : box.top) - y) / dy);
  }
  return enter <= leave ? [enter, leave] : null;
}

function keepSide(outline: number[], depth: (x: number, y: number) => number): number[] {
  const kept: number[] = [];
  for (let i = 0; i < outline.length; i += 2) {
    const next = (i + 2) % outline.length;
    const [x, y, nextX, nextY] = [outline[i], outline[i + 1], outline[next], outline[next + 1]];
    const [here, there] = [depth(x, y), depth(nextX, nextY)];
    if (here >= 0) kept.push(x, y);
    if (here >= 0 !== there >= 0) {
      const share = here / (here - there);
      kept.push(x + (nextX - x) * share, y + (nextY - y) * share);
    }
  }
  return kept;
}

/** The part of a polygon (x and y in turn) inside the box, cut one side at a time. */
export function clipOutline(box: Box, outline: number[]): number[] {
  let kept = keepSide(outline, (x) => x - box.left);
  kept = keepSide(kept, (x) => box.right - x);
  kept = keepSide(kept, (_, y) => y - box.top);
  return keepSide(kept, (_, y) => box.bottom - y);
}
