import type { Vec2 } from './vec.ts';

/** What part of the world is in view. Pixels are CSS pixels, from the top left, with y down. */
export interface Camera {
  /** The world point in the middle of the view. */
  readonly center: Vec2;
  /** Pixels per metre. */
  readonly scale: number;
  readonly width: number;
  readonly height: number;
}

export function toScreen({ center, scale, width, height }: Camera, point: Vec2): Vec2 {
  return [width / 2 + (point[0] - center[0]) * scale, height / 2 - (point[1] - center[1]) * scale];
}

export function toWorld({ center, scale, width, height }: Camera, pixel: Vec2): Vec2 {
  return [center[0] + (pixel[0] - width / 2) / scale, center[1] - (pixel[1] - height / 2) / scale];
}

/** Metres between the finest grid lines in plain view: a power of ten, 12 to 120 pixels apart. */
export function gridSpacing(scale: number): number {
  let power = 1;
  if (scale >= 120) {
    while (scale / power >= 120) power *= 10;
    return 1 / power;
  }
  while (scale * power < 12 && power < Infinity) power *= 10;
  return power;
}
