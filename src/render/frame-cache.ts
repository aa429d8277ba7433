/** Keeps costly things for as long as every frame asks for them, so memory follows the picture. */
export class FrameCache<Key, Value> {
  private readonly values = new Map<Key, Value>();
  private readonly used = new Set<Key>();
  private readonly release: ((value: Value) => void) | undefined;

  constructor(release?: (value: Value) => void) {
    this.release = release;
  }

  get(key: Key, make: () => Value): Value {
    const value = this.values.get(key) ?? make();
    this.values.set(key, value);
    this.used.add(key);
    return value;
  }

  /** Releases whatever was not asked for since the last call. */
  endFrame(): void {
    for (const [key, value] of this.values) {
      if (this.used.has(key)) continue;
      this.release?.(value);
      this.values.delete(key);
    }
    this.used.clear();
  }
}
