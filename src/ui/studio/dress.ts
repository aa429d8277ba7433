import { centerOf, sizeOf } from '../../editor/box.ts';
import type { Shape } from '../../geometry/shapes.ts';
import { add, subtract } from '../../geometry/vec.ts';
import type { Picture } from '../../render/renderer.ts';
import { centerOn } from '../../replay/follower.ts';
import { editor, store } from '../app.ts';
import { frameOf, videoOf } from './video/framing.ts';

function frameGuide({ doc, frame }: Picture): Shape[] {
  const box = frameOf(doc, videoOf(doc, editor.measureNote).shape, editor.measureNote);
  const home = centerOf(box);
  const center =
    frame?.focus && doc.follow ? centerOn(frame.focus, doc.follow, home, sizeOf(box)) : home;
  const [min, max] = [box.min, box.max].map((corner) => add(corner, subtract(center, home)));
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
