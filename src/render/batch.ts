/** Numbers in a record: two texels of a float texture, which is how the GPU reads them. */
export const STRIDE = 8;

/** A list of like primitives, in pixels, as flat records. Its storage is kept between frames. */
export class Batch {
  protected readonly stride: number = STRIDE;
  data = new Float32Array(64 * STRIDE);
  count = 0;
  /** Changes with the content, so that a painter can keep what it made of it. */
  version = 0;

  /** How many of the numbers in `data` are in use. */
  get length(): number {
    return this.stride * this.count;
  }

  clear(): void {
    this.count = 0;
    this.version++;
  }

  /** Makes room for this many records in all. It doubles, so that the data fills a texture's rows. */
  reserve(records: number): void {
    let { length } = this.data;
    if (records * this.stride <= length) return;
    while (records * this.stride > length) length *= 2;
    const grown = new Float32Array(length);
    grown.set(this.data);
    this.data = grown;
  }

  /** Adds a record and returns where it starts. Read `data` only afterwards, as it may move. */
  protected append(): number {
    const start = this.count++ * this.stride;
    if (start === this.data.length) this.reserve(this.count);
    return start;
  }
}

export interface Pen {
  readonly color: number;
  readonly alpha: number;
  /** The least width on screen. */
  readonly width: number;
  /** A width that grows with the placement's zoom. */
  readonly body?: number;
  /** Added on each side, after the other two. */
  readonly halo?: number;
}

/**
 * Lines with round ends and joints.
 * A record is a point: x, y, body, whether it joins the one before; colour, alpha, width, halo.
 */
export class Strokes extends Batch {
  point(x: number, y: number, joined: boolean, pen: Pen, alpha: number = pen.alpha): void {
    const at = this.append();
    const { data } = this;
    data[at] = x;
    data[at + 1] = y;
    data[at + 2] = pen.body ?? 0;
    data[at + 3] = joined ? 1 : 0;
    data[at + 4] = pen.color;
    data[at + 5] = alpha;
    data[at + 6] = pen.width;
    data[at + 7] = pen.halo ?? 0;
  }

  line(x1: number, y1: number, x2: number, y2: number, pen: Pen): void {
    this.point(x1, y1, false, pen);
    this.point(x2, y2, true, pen);
  }
}

/** How a ball is dressed. Lengths are shares of its radius. */
export const BALL_LOOK = {
  /** The spot that shows its spin. Unturned, it sits up and to the left like a glint. */
  spotAngle: 2.2,
  spotDistance: 0.56,
  spotRadius: 0.17,
  spotOpacity: 0.72,
  /** Balls of fewer pixels in radius have no room for it. */
  plainBelow: 3.5,
  /** None is drawn smaller, in pixels. */
  leastRadius: 1.25,
} as const;

/** A record is x, y, radius, ring width (0 if solid); colour, alpha, spot opacity, spot angle. */
export class Discs extends Batch {
  add(x: number, y: number, radius: number, color: number, alpha = 1, ring = 0): void {
    const at = this.append();
    const { data } = this;
    data[at] = x;
    data[at + 1] = y;
    data[at + 2] = radius;
    data[at + 3] = ring;
    data[at + 4] = color;
    data[at + 5] = alpha;
    data[at + 6] = 0;
  }
}

/** Numbers in the record of a dot, which is one texel. */
export const DOT_STRIDE = 4;

/** Plain discs, in half the numbers that others take: x, y, radius, colour. A crowd is made of these. */
export class Dots extends Batch {
  protected override readonly stride = DOT_STRIDE;
}
