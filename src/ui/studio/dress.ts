import type { Shape } from '../../geometry/shapes.ts';
import type { Picture } from '../../render/renderer.ts';
import { editor, store } from '../app.ts';
import { frameOf, videoOf } from './video/framing.ts';

function frameGuide({ doc }: Picture): Shape[] {
  const { min, max } = frameOf(doc, videoOf(doc, editor.measureNote).shape, editor.measureNote);
  return [
    { kind: 'rectangle', from: min, to: max, dashed: true },
    {
      kind: 'label',
      at: [min[0], max[1]],
      text: 'Video',
      color: 'accent',
      align: 'left',
      offset: [4, 14],
    },
  ];
}

/** Has the last word on a picture of the scene, before the editor's own marks are added. */
export function dressPicture(picture: Picture): Picture {
  const { studio, showsFrame } = store.getState();
  if (studio) return { ...picture, grid: false, scaleHint: null };
  if (!showsFrame) return picture;
  return { ...picture, overlays: [...(picture.overlays ?? []), ...frameGuide(picture)] };
}
