import { sceneToSvg } from '../../formats/svg-export.ts';
import { loadImages } from '../../render/images.ts';
import { notesAsRead } from '../../render/live-text.ts';
import { drawToCanvas } from '../../render/renderer.ts';
import { ballColor, THEMES } from '../../render/theme.ts';
import { cssColor } from '../../scene/color.ts';
import { sceneFromDoc } from '../../scene/doc.ts';
import { withUnrunParts } from '../../store/unrun-parts.ts';
import { editor, sim } from '../app.ts';
import { explanationsToKeep, scenePicture } from '../canvas/drawing.ts';
import { currentTheme } from '../theme.ts';
import { download } from './download.ts';

const PNG_RESOLUTION = 2;
/** The most pixels that a canvas may have on an iPad. */
const TABLET_CANVAS_AREA = 4096 ** 2;

/** The view as it is now. */
export async function exportPng(): Promise<void> {
  await loadImages(editor.doc.balls);
  const { width, height } = editor.camera;
  const area = navigator.maxTouchPoints > 0 ? TABLET_CANVAS_AREA : Infinity;
  const resolution = Math.min(PNG_RESOLUTION, Math.sqrt(area / ((width + 1) * (height + 1))));
  const picture = scenePicture();
  const overlays = [...(picture.overlays ?? []), ...explanationsToKeep()];
  const canvas = drawToCanvas({ ...picture, overlays, scaleHint: null }, resolution);
  const png = await new Promise<Blob | null>((made) => canvas.toBlob(made));
  if (!png) throw new Error('the browser could not make a picture of this size');
  download(png, 'png');
}

/** The whole scene as it is now, in the colours on screen. */
export async function exportSvg(): Promise<void> {
  const { walls, balls } = withUnrunParts(await sim.presentDoc(), editor.doc);
  const theme = THEMES[currentTheme()];
  const painted = balls.map((ball) => ({ color: cssColor(ballColor(theme, ball.id)), ...ball }));
  const ink = cssColor(theme.ink);
  const notes = notesAsRead(editor.doc, sim.frame);
  const svg = sceneToSvg(sceneFromDoc({ ...editor.doc, walls, notes, balls: painted }), {
    background: cssColor(theme.paper),
    wall: ink,
    text: ink,
  });
  download(new Blob([svg], { type: 'image/svg+xml' }), 'svg');
}
