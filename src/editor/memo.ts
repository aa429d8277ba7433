/** Remembers an answer for as long as its immutable argument lives. */
export function memoize<Key extends object, Value>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const answers = new WeakMap<Key, Value>();
  return (key: Key): Value => {
    if (!answers.has(key)) answers.set(key, compute(key));
    return answers.get(key) as Value;
  };
}
