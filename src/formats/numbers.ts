/* Numbers as people and spreadsheets write them: 0.5, 0,5, −2, 1 234,5, 1,234.5, 2.0E-10. */

import { quote, SceneError } from '../scene/error.ts';

export type DecimalMark = '.' | ',';

const LONGEST_NUMBER = 400;
const UNGROUPED = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;
/** In a Windows code page, a fixed space and an apostrophe read as U+FFFD. */
const GROUPED = /^[+-]?[1-9]\d{0,2}([.,\s'’\uFFFD])\d{3}(?:\1\d{3})*(?:(?!\1)([.,])\d+)?$/;
/** 1,234 and 1.234 are a little over one, or over a thousand. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;

/** By far the commonest form, which needs none of the other tests. */
const PLAIN = /^-?\d{1,20}(\.(\d{1,2}|\d{4,20}))?$/;

function tidy(text: string): string {
  if (text.length > LONGEST_NUMBER) return '';
  // Dashes, and the full-width signs and digits of East Asian keyboards.
  const plain = (char: string): string => (char < '＋' ? '-' : char.normalize('NFKC'));
  return text.trim().replace(/[−–‐‑＋-９]/g, plain);
}

function markIn(number: string): DecimalMark | undefined {
  return number.includes('.') ? '.' : number.includes(',') ? ',' : undefined;
}

/** The decimal mark that `text` shows beyond doubt, if it is a number and shows one. */
export function evidentMark(text: string): DecimalMark | undefined {
  if (PLAIN.test(text)) return markIn(text);
  const number = tidy(text);
  if (AMBIGUOUS.test(number)) return undefined;
  if (UNGROUPED.test(number)) return markIn(number);
  return markIn(GROUPED.exec(number)?.[2] ?? '');
}

/** `trustedMark` is the one known to be decimal in this file, even before three digits. */
export function readNumber(text: string, trustedMark: DecimalMark | undefined): number {
  if (PLAIN.test(text)) return Number(text);
  const number = tidy(text);
  if (AMBIGUOUS.test(number) && markIn(number) !== trustedMark) {
    const small = `${number}0`;
    const large = number.replace(/[.,]/, '');
    throw new SceneError(
      `${quote(number)} is ambiguous; write ${small} for the fraction or ${large} for the thousands`,
    );
  }
  if (UNGROUPED.test(number)) return Number(number.replace(',', '.'));
  const groupMark = GROUPED.exec(number)?.[1];
  if (groupMark) return Number(number.replaceAll(groupMark, '').replace(',', '.'));
  const hint = text.includes('\uFFFD') ? '; save the file as UTF-8' : '';
  throw new SceneError(`${quote(text.trim())} is not a number${hint}`);
}
