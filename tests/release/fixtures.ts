import { readFileSync } from 'node:fs';

export const RELEASE = new URL('0.1.0/', import.meta.url);

const TYPED_ARRAYS = { Float64Array, Int32Array, Uint8Array };

function untagged(_key: string, item: { $type?: 'Number' | keyof typeof TYPED_ARRAYS; value: [] }) {
  if (!item?.$type) return item;
  return item.$type === 'Number' ? Number(item.value) : new TYPED_ARRAYS[item.$type](item.value);
}

export function fixtureText(path: string) {
  return readFileSync(new URL(path, RELEASE), 'utf8');
}

/** What record.mjs wrote down of the release. */
export function recorded(name: string) {
  return JSON.parse(fixtureText(`${name}.json`), untagged);
}
