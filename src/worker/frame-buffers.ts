import type { BallReadout } from '../engine/readout.ts';
import type { Trails } from '../replay/trails.ts';
import type { Frame } from './frame.ts';

const BYTES_PER_BALL = 8 * 8 + 2 * 4;
const MOST_SPARES = 3;

type Packed = Pick<Frame, 'balls' | 'trails'>;

/** The one buffer that holds all of a frame's arrays. */
export function bufferOf(frame: Packed): ArrayBuffer {
  return frame.balls.x.buffer as ArrayBuffer;
}

/** Buffers go to the page and come back, so that a steady run allocates none. */
export class FrameBuffers {
  private readonly spares: ArrayBuffer[] = [];

  recycle(buffer: ArrayBuffer): void {
    if (this.spares.length < MOST_SPARES) this.spares.push(buffer);
  }

  pack(source: BallReadout, trails: Trails | null): Packed {
    const { count } = source;
    const trailBytes = trails ? trails.points.byteLength + trails.balls.byteLength : 0;
    const buffer = this.take(count * BYTES_PER_BALL + trailBytes);
    let offset = 0;
    const copy = <Column extends Float64Array | Int32Array>(
      Kind: new (buffer: ArrayBuffer, offset: number, length: number) => Column,
      values: Float64Array | Int32Array,
      length: number = count,
    ): Column => {
      const column = new Kind(buffer, offset, length);
      column.set(values.subarray(0, length));
      offset += column.byteLength;
      return column;
    };
    // The two columns of integers together keep the doubles after them aligned.
    const balls = {
      count,
      id: copy(Int32Array, source.id),
      color: copy(Int32Array, source.color),
      x: copy(Float64Array, source.x),
      y: copy(Float64Array, source.y),
      vx: copy(Float64Array, source.vx),
      vy: copy(Float64Array, source.vy),
      angle: copy(Float64Array, source.angle),
      spin: copy(Float64Array, source.spin),
      radius: copy(Float64Array, source.radius),
      mass: copy(Float64Array, source.mass),
    };
    return {
      balls,
      trails: trails && {
        points: copy(Float64Array, trails.points, trails.points.length),
        balls: copy(Int32Array, trails.balls, trails.balls.length),
      },
    };
  }

  private take(bytes: number): ArrayBuffer {
    const spare = this.spares.pop();
    const roomy = Math.ceil(bytes * 1.25) + 4096;
    const fits = spare && spare.byteLength >= bytes && spare.byteLength <= 4 * roomy;
    return fits ? spare : new ArrayBuffer(roomy);
  }
}
