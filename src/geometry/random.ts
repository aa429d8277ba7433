/** Scrambles a 32-bit integer (MurmurHash3's finaliser) into a number in [0, 1). */
export function unitHash(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 4294967296;
}

/** The number at place `index` of the sequence that `seed` names, the same on every machine. */
export function randomAt(seed: number, index: number): number {
  return unitHash((unitHash(seed | 0) * 4294967296 + Math.imul(index + 1, 0x9e3779b9)) | 0);
}

/** A repeatable stand-in for `Math.random`. */
export function seededRandom(seed: number): () => number {
  let index = 0;
  return (): number => randomAt(seed, index++);
}
