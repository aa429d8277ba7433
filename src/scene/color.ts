/* A colour is `#rrggbb` in a scene, and 0xrrggbb in tables and on the GPU. */

export function colorNumber(color: string): number {
  return Number.parseInt(color.slice(1), 16);
}

export function cssColor(color: number): `#${string}` {
  return `#${color.toString(16).padStart(6, '0')}`;
}
