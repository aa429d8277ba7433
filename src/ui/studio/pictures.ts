/* Puts a user's picture on balls. */

import {
  mapObjects,
  pick,
  putObjects,
  type Selection,
  withOptional,
} from '../../editor/objects.ts';
import { drawMiddle } from '../../render/images.ts';
import { context2d, newCanvas } from '../../render/text.ts';
import { SceneError } from '../../scene/error.ts';
import { checkFileSize } from '../../scene/limits.ts';
import { editor, store } from '../app.ts';

/** In characters, so that a race of eight still fits in a link. */
const WANTED_LENGTH = 6000;
/** In pixels. */
const SIDES = [256, 192, 128, 96, 64, 48];
const QUALITY = 0.8;

function encoded(bitmap: ImageBitmap, side: number): string {
  const context = context2d(newCanvas(side, side));
  drawMiddle(context, bitmap);
  const { data } = context.getImageData(0, 0, side, side);
  const isOpaque = data.every((value, at) => at % 4 < 3 || value === 255);
  // Safari answers a request for WebP with a PNG, in which a photograph is far longer.
  const types = isOpaque ? ['image/webp', 'image/jpeg'] : ['image/webp'];
  const urls = types.map((type) => context.canvas.toDataURL(type, QUALITY));
  return urls.sort((a, b) => a.length - b.length)[0];
}

/** The middle of a picture file as a data URL, as fine as its length allows. */
async function shrunk(file: Blob): Promise<string> {
  checkFileSize(file.size);
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new SceneError('this is not a PNG, JPEG, WebP or GIF picture that can be read');
  });
  let url = '';
  for (const side of SIDES) {
    url = encoded(bitmap, side);
    if (url.length <= WANTED_LENGTH) break;
  }
  bitmap.close();
  return url;
}

/** Without a file, it takes their pictures off. */
export async function setPicture(ids: Selection, file?: Blob): Promise<void> {
  const before = store.getState().opened;
  const picture = file && (await shrunk(file));
  // In another scene the ids would name other balls.
  if (store.getState().opened !== before) return;
  const { doc } = editor;
  const pictured = mapObjects(pick(doc, ids), {
    ball: (ball) => withOptional(ball, 'picture', picture),
  });
  editor.commit(putObjects(doc, pictured));
}
