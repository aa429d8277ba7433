/**
 * A unit's name in lower case, and its size in SI units. In a Windows code page, μ, · and ° read as
 * U+FFFD.
 */
export type Units = ReadonlyMap<string, number>;

function units(sizes: Record<string, number>): Units {
  return new Map(
    Object.entries(sizes).flatMap(([names, size]) =>
      names.split(' ').map((name) => [name, size] as const),
    ),
  );
}

export const LENGTH = units({
  'm metre metres meter meters': 1,
  'cm centimetre centimetres centimeter centimeters': 0.01,
  'mm millimetre millimetres millimeter millimeters': 0.001,
  'μm \uFFFDm um micron microns': 1e-6,
  km: 1000,
  'px pixel pixels': 1,
  'in inch inches "': 0.0254,
  'ft foot feet': 0.3048,
});

export const SPEED: Units = new Map([
  ...[...LENGTH].flatMap(([name, size]) =>
    ['/s', '/sec', 's-1', '\uFFFDs-1', 'ps', 'pers', 'persecond'].map(
      (per) => [name + per, size] as const,
    ),
  ),
  ...units({ 'km/h kmh kph': 1 / 3.6, mph: 0.44704 }),
]);

export const MASS = units({
  'kg kilograms': 1,
  'g grams': 0.001,
  mg: 1e-6,
  t: 1000,
  'lb lbs': 0.45359237,
  oz: 0.028349523125,
});

export const SPIN = units({
  'rad/s rads-1 1/s': 1,
  'deg/s °/s \uFFFD/s': Math.PI / 180,
  rpm: Math.PI / 30,
});

export const RATIO = units({ '1 -': 1, '%': 0.01 });

export const TIME = units({ 's sec secs seconds ms us μs ns min h frame frames': 1 });

/** The size of a unit written such as "[m s⁻¹]" or "KG", or undefined if it is not in `known`. */
export function unitSize(written: string, known: Units): number | undefined {
  const plain = written.normalize('NFKC').toLowerCase().replace('−', '-');
  return known.get(plain.replace(/[\s_()[\]^·*.]/g, ''));
}

export function isUnit(word: string): boolean {
  return word === '%' || [LENGTH, SPEED, MASS, SPIN].some((known) => unitSize(word, known));
}
