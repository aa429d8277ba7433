import type { Discs, Dots, Strokes } from './batch.ts';
import type { AnyCanvas, TextBlock } from './text.ts';

/** Puts kept strokes on screen: a point lands at point × zoom + (x, y). */
export interface Placement {
  readonly zoom: number;
  readonly x: number;
  readonly y: number;
}

export const IN_PLACE: Placement = { zoom: 1, x: 0, y: 0 };

/** In pixels. */
export const LINE_GLOW = 14;

/** What is left of a glow, a share of the way to its end. The shaders have the same curve. */
export function glowAt(share: number): number {
  return (1 - share) ** 3;
}

export interface Fill {
  /** x and y in turn. */
  readonly outline: readonly number[];
  readonly color: number;
  readonly alpha: number;
}

/** A square picture, turned counter-clockwise about its middle. */
export interface Decal {
  readonly image: AnyCanvas;
  readonly x: number;
  readonly y: number;
  /** Half of its side. */
  readonly radius: number;
  readonly angle: number;
}

export interface Sheet {
  readonly width: number;
  readonly height: number;
  /** Device pixels in a CSS pixel. */
  readonly resolution: number;
  readonly paper: number;
}

/** The few primitives that every picture is made of, in CSS pixels. Later calls lie on top. */
export interface Brush {
  strokes(batch: Strokes, placement?: Placement): void;
  discs(batch: Discs): void;
  dots(batch: Dots): void;
  /** Light around the lines, of a strength from 0 to 1, that is gone `LINE_GLOW` away. */
  strokeGlow(batch: Strokes, strength: number, placement?: Placement): void;
  /** Discs of light, which fade from the middle to nothing at the rim. */
  discGlow(batch: Discs): void;
  fills(fills: readonly Fill[]): void;
  text(block: TextBlock): void;
  decal(decal: Decal): void;
}

/** Gets primitives onto a canvas, by WebGL or by Canvas 2D. */
export interface Painter {
  readonly kind: 'webgl' | 'canvas';
  /** Sizes and clears the canvas, then lends out a brush. */
  paint(sheet: Sheet, draw: (brush: Brush) => void): void;
  destroy(): void;
}

export function devicePixels({ width, height, resolution }: Sheet): [number, number] {
  return [
    Math.max(1, Math.round(width * resolution)),
    Math.max(1, Math.round(height * resolution)),
  ];
}
