/* A colour is `#rrggbb` in a scene, and 0xrrggbb in tables and on the GPU. */

export function colorNumber(color: string): number {
  return Number.parseInt(color.slice(1), 16);
}

export function cssColor(color: number): `#${string}` {
  return `#${color.toString(16).padStart(6, '0')}`;
}

/** By the luma of Rec. 601, for 0xrrggbb. */
export function isDark(color: number): boolean {
  return 0.299 * (color >> 16) + 0.587 * ((color >> 8) & 255) + 0.114 * (color & 255) < 127.5;
}

/** Each word covers the hues up to this many degrees. */
const HUE_WORDS = [
  [15, 'Red'],
  [40, 'Orange'],
  [70, 'Yellow'],
  [165, 'Green'],
  [195, 'Teal'],
  [250, 'Blue'],
  [295, 'Purple'],
  [340, 'Pink'],
  [360, 'Red'],
] as const;

/** The everyday word for 0xrrggbb. */
export function colorWord(color: number): string {
  const [red, green, blue] = [color >> 16, (color >> 8) & 255, color & 255];
  const most = Math.max(red, green, blue);
  const range = most - Math.min(red, green, blue);
  if (range < 40) return most < 60 ? 'Black' : most > 215 ? 'White' : 'Grey';
  let sector = (red - green) / range + 4;
  if (most === red) sector = ((green - blue) / range + 6) % 6;
  else if (most === green) sector = (blue - red) / range + 2;
  return HUE_WORDS.find(([upTo]) => 60 * sector <= upTo)?.[1] ?? 'Red';
}
