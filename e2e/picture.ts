import type { Page } from '@playwright/test';
import { PNG } from 'pngjs';
import type { Vec2 } from '../src/geometry/vec.ts';

export type Match = (red: number, green: number, blue: number) => boolean;

export const RED: Match = (r, g, b) => r > 200 && g < 110 && b < 110;
export const GREEN: Match = (r, g, b) => g > 200 && r < 110 && b < 110;
/** The light theme's walls, and its previews. */
export const INK: Match = (r, g, b) => r < 120 && g < 120 && b < 130 && Math.abs(r - b) < 30;
export const ACCENT: Match = (r, g, b) => b > 190 && r < 140 && g < 140 && Math.abs(r - g) < 25;

export class Picture {
  readonly png: PNG;

  constructor(bytes: Buffer) {
    this.png = PNG.sync.read(bytes);
  }

  colorAt([x, y]: Vec2) {
    const at = 4 * (Math.round(y) * this.png.width + Math.round(x));
    const { data } = this.png;
    return [data[at], data[at + 1], data[at + 2]] as const;
  }

  /** Whether the colour is within two pixels of a point. */
  has(match: Match, [x, y]: Vec2) {
    const offsets = [-2, -1, 0, 1, 2];
    return offsets.some((dx) => offsets.some((dy) => match(...this.colorAt([x + dx, y + dy]))));
  }

  /** The box around all of a colour, and how many pixels have it. */
  extent(match: Match) {
    let [left, top, right, bottom, area] = [Infinity, Infinity, -Infinity, -Infinity, 0];
    const { data, width, height } = this.png;
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++, at += 4) {
        if (!match(data[at], data[at + 1], data[at + 2])) continue;
        [left, right] = [Math.min(left, x), Math.max(right, x + 1)];
        [top, bottom] = [Math.min(top, y), Math.max(bottom, y + 1)];
        area++;
      }
    }
    const center: Vec2 = [(left + right) / 2, (top + bottom) / 2];
    return { left, top, right, bottom, area, center, width: right - left, height: bottom - top };
  }
}

/** The canvas as it reaches the screen, without the controls over it. */
export async function pictureOf(page: Page) {
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(drawn)));
  const style = '.shell { opacity: 0 } canvas { outline: none !important }';
  return new Picture(await page.screenshot({ style, scale: 'css' }));
}
