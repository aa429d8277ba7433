/** The fewest insertions, deletions, replacements and swaps of neighbours that turn a into b. */
function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, column) => column)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const replaced = rows[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1);
      row[j] = Math.min(replaced, rows[i - 1][j] + 1, row[j - 1] + 1);
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
      }
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
}

/** `; did you mean "radius"?` if `word` looks like a slip for one of `known`, and else nothing. */
export function didYouMean(word: string, known: readonly string[]): string {
  const typed = word.toLowerCase();
  let best = '';
  let least = typed.length > 4 ? 3 : 2;
  for (const candidate of known) {
    const name = candidate.toLowerCase();
    if (typed.length > name.length + 2) continue;
    const edits = typed.length > 2 && name.startsWith(typed) ? 1 : editDistance(typed, name);
    if (edits < least && edits < typed.length) {
      best = candidate;
      least = edits;
    }
  }
  return best && `; did you mean "${best}"?`;
}
