import type { Example } from '../files/examples.ts';

type Described = Pick<Example, 'title' | 'topic' | 'about'>;

/** Without case, accents, marks or a plural's s. */
function wordsOf(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => word.replace(/(...)s$/, '$1'));
}

/** Those in whose title, topic or note each word of the query begins a word. */
export function searchExamples<T extends Described>(examples: readonly T[], query: string): T[] {
  const wanted = wordsOf(query);
  return examples.filter(({ title, topic, about = '' }) => {
    const words = wordsOf(`${title} ${topic} ${about}`);
    return wanted.every((start) => words.some((word) => word.startsWith(start)));
  });
}
