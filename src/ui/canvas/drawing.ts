import { ghostsOf } from '../../editor/ghosts.ts';
import { removeObjects } from '../../editor/objects.ts';
import type { Shape } from '../../geometry/shapes.ts';
import { createRenderer, type Picture, type Renderer } from '../../render/renderer.ts';
import { shownDoc } from '../../store/state.ts';
import { input, sim, store } from '../app.ts';
import { dressPicture } from '../studio/dress.ts';
import { currentTheme, systemDark } from '../theme.ts';

let renderer: Renderer | undefined;
let requested = false;
let explanations: ((isToKeep?: boolean) => readonly Shape[]) | null = null;
let markDrawn: () => void;

/** Settles when the first view is on screen, and so has all that it must download. */
export const firstDrawn = new Promise<void>((resolve) => {
  markDrawn = resolve;
});

/** The scene as it is on screen, without the editor's own marks. */
export function scenePicture(): Picture {
  const state = store.getState();
  const { camera, doc, preferences } = state;
  const { grid } = preferences;
  const picture = dressPicture({ camera, doc, theme: currentTheme(), frame: sim.frame, grid });
  return { ...picture, doc: shownDoc(state) };
}

/** What an exported picture shows of the explanations. */
export function explanationsToKeep(): readonly Shape[] {
  return explanations?.(true) ?? [];
}

function draw(): void {
  requested = false;
  const { selection, noteDraft, scaleHint, past, doc: drawing } = store.getState();
  const ghosts = past ? ghostsOf(drawing, past, selection) : [];
  const { doc, overlays = [], ...picture } = scenePicture();
  renderer?.draw({
    scaleHint,
    ...picture,
    // The text box stands in for a note while it is being typed.
    doc: noteDraft ? removeObjects(doc, new Set([noteDraft.id])) : doc,
    selection,
    overlays: [...overlays, ...ghosts, ...(explanations?.() ?? []), ...input.overlay()],
  });
  if (renderer && sim.frame) markDrawn();
}

/** Nothing is drawn unless something asks, so a paused page rests. */
export function requestDraw(): void {
  if (requested) return;
  requested = true;
  requestAnimationFrame(draw);
}

/** Adds shapes to every picture from now on, under the tool's own. Null takes them away. */
export function drawExplanations(shapes: typeof explanations): void {
  explanations = shapes;
  requestDraw();
}

export async function startDrawing(canvas: HTMLCanvasElement): Promise<void> {
  renderer = await createRenderer(canvas);
  store.subscribe(requestDraw);
  sim.onFrame(requestDraw);
  systemDark.addEventListener('change', requestDraw);
  requestDraw();
}
