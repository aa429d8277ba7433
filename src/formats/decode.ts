import { SceneError } from '../scene/error.ts';
import { checkFileSize } from '../scene/limits.ts';

const NOT_TEXT: readonly (readonly [string, string])[] = [
  ['PK\x03\x04', 'this is a workbook or a zip archive; save the sheet as CSV'],
  ['\xd0\xcf\x11\xe0', 'this is a workbook or an Office document; save the sheet as CSV'],
  ['%PDF-', 'this is a PDF or Illustrator document; export the drawing as SVG'],
  ['\x89PNG', 'this is a PNG picture, which has no outlines; export the drawing as SVG'],
  ['\xff\xd8\xff', 'this is a JPEG picture, which has no outlines; export the drawing as SVG'],
  ['{\\rtf', 'this is rich text; save it as plain text'],
  ['\xff\xfe\0\0', 'this text is in UTF-32; save it as UTF-8'],
  ['\0\0\xfe\xff', 'this text is in UTF-32; save it as UTF-8'],
];

export function startsWith(bytes: Uint8Array, signature: string): boolean {
  return [...signature].every((char, at) => bytes[at] === char.charCodeAt(0));
}

/** Without its mark, UTF-16 shows by the zero half of the Latin letters and digits. */
function wideEncoding(bytes: Uint8Array): string | undefined {
  if (startsWith(bytes, '\xff\xfe')) return 'utf-16le';
  if (startsWith(bytes, '\xfe\xff')) return 'utf-16be';
  const head = bytes.subarray(0, 512);
  const zeros = [0, 0];
  for (let at = 0; at < head.length; at++) if (head[at] === 0) zeros[at % 2]++;
  if (Math.abs(zeros[0] - zeros[1]) <= head.length / 4) return undefined;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

function decode(bytes: Uint8Array): string {
  const wide = wideEncoding(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const isMarked = startsWith(bytes, '\xef\xbb\xbf');
    // As a stream, since some Node 20 releases take a short cut that reads Latin-1 instead.
    return new TextDecoder(isMarked ? 'utf-8' : 'windows-1252').decode(bytes, { stream: true });
  }
}

/** A file's text, from UTF-8, UTF-16 or the Windows code page that spreadsheets still save. */
export function decodeText(bytes: Uint8Array): string {
  checkFileSize(bytes.length);
  const known = NOT_TEXT.find(([signature]) => startsWith(bytes, signature));
  if (known) throw new SceneError(known[1]);
  const text = decode(bytes);
  if (text.includes('\0')) throw new SceneError('this is not a text file');
  return text;
}
