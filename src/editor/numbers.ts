export { counted } from '../scene/error.ts';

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

/** The ways to write a number's digits: what may stand between thousands, and the decimal mark. */
const NOTATIONS = [
  /^(\d*|[1-9]\d{0,2}(?:[, '’]\d{3})+)(?:\.(\d*))?$/,
  /^(\d*|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,(\d*))?$/,
];

/**
 * What a typed number can mean: nothing, one thing, or two, as `1,000` does. It may have a decimal
 * point or comma, marks between thousands, a typographic minus, and the field's own unit after it.
 * In a `whole` number a mark before three digits is one between thousands.
 */
export function readingsOf(text: string, unit = '', whole = false): number[] {
  const plain = (part: string): string => part.normalize('NFKC').replace(/[−–]/g, '-').trim();
  const [typed, suffix] = [plain(text), plain(unit)];
  const bare = suffix && typed.endsWith(suffix) ? typed.slice(0, -suffix.length) : typed;
  const [, sign, digits = '', power = ''] =
    /^([+-]?) *([\d.,'’ ]+?) *(e[+-]?\d+)? *$/i.exec(bare) ?? [];
  const values = NOTATIONS.flatMap((notation) => {
    const [isMatch, units, decimals = ''] = notation.exec(digits) ?? [];
    const value = isMatch && Number(`${sign}${units.replace(/\D/g, '')}.${decimals}${power}`);
    return typeof value === 'number' && Number.isFinite(value) ? [value] : [];
  });
  const readings = [...new Set(values)];
  if (readings.length < 2) return readings;
  // The page writes decimal points itself, so where fractions are wanted a point is one.
  if (!whole) return digits.includes('.') ? readings.slice(0, 1) : readings;
  // Nobody writes a count with three decimals.
  return [readings.reduce((a, b) => (Math.abs(a) > Math.abs(b) ? a : b))];
}
