import { SceneError } from '../scene/error.ts';

/** How the files of other programs start, once they are read as text, and what to do instead. */
const FOREIGN: readonly (readonly [RegExp, string])[] = [
  [/^PK\p{Cc}{2}/u, 'this is a workbook or a zip archive; save the sheet as CSV'],
  [
    /^\uFFFD\uFFFD\p{Cc}.{1,2}\p{Cc}/u,
    'this is a workbook or an Office document; save the sheet as CSV',
  ],
  [/^%(PDF-|!PS)/, 'this is a PDF or Illustrator document; export the drawing as SVG'],
  [/^\uFFFDPNG/, 'this is a PNG picture, which has no outlines; export the drawing as SVG'],
  [/^\uFFFD{3}.*\0/s, 'this is a JPEG picture, which has no outlines; export the drawing as SVG'],
  [/^MThd\0/, 'this is a MIDI file, which holds no scene; drop it on the page for its tune'],
  [/^\{\\rtf/, 'this is rich text; save it as plain text'],
  [/^\s*(999\s+.*\s+)?0\s+SECTION/, 'this is a DXF drawing; export it as SVG'],
  [/^\s*<mxfile/, 'this is a draw.io diagram; export it as SVG'],
  [/^\{\s*"type":\s*"excalidraw/, 'this is an Excalidraw drawing; export it as SVG'],
  [/\0/, 'this is not a text file, or not one in UTF-8; save it as that'],
];

export function refuseForeign(text: string): void {
  const start = text.slice(0, 4096);
  const foreign = FOREIGN.find(([pattern]) => pattern.test(start));
  if (foreign) throw new SceneError(foreign[1]);
}
