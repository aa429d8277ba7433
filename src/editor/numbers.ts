/** A number for reading: at most `digits` significant digits, and an exponent only at extremes. */
export function formatNumber(value: number, digits = 3): string {
  const size = Math.abs(value);
  if (size === 0) return '0';
  if (size >= 1e7 || size < 1e-4) {
    return value.toExponential(digits - 1).replace(/\.?0*e\+?/, 'e');
  }
  const wholeDigits = Math.floor(Math.log10(size)) + 1;
  return String(Number(value.toPrecision(Math.max(digits, wholeDigits))));
}

/**
 * A number as people type it: with a decimal point or comma, a typographic minus, spaces between
 * thousands, and perhaps the field's own unit after it. Null if it is none.
 */
export function parseNumber(text: string, unit = ''): number | null {
  let typed = text.replace(/\s/g, '').replace(/[−–]/g, '-');
  const suffix = unit.replace(/\s/g, '');
  if (suffix && typed.endsWith(suffix)) typed = typed.slice(0, -suffix.length);
  if (!/^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i.test(typed)) return null;
  const value = Number(typed.replace(',', '.'));
  return Number.isFinite(value) ? value : null;
}

/** "1 ball", "1,200 balls". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
