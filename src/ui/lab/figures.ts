import { formatNumber } from '../../editor/numbers.ts';
import type { Vec2 } from '../../geometry/vec.ts';
import { withoutDust } from '../../measure/dust.ts';

/** A number for a formula or a table. With `beside`, rounding dust reads as 0. */
export function figure(value: number, digits = 4, beside = 0): string {
  if (!Number.isFinite(value)) return '–';
  return formatNumber(withoutDust(value, beside), digits).replaceAll('-', '−');
}

export function pair([x, y]: Vec2, digits = 4): string {
  const size = Math.abs(x) + Math.abs(y);
  return `(${figure(x, digits, size)}, ${figure(y, digits, size)})`;
}

export function withUnit(text: string, unit: string): string {
  return `${text}${/^[°%]?$/.test(unit) ? '' : '\u00a0'}${unit}`;
}
