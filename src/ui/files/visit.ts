/* Which scene the page shows: on arrival, on following a link, and from storage. */

import { sizeOf } from '../../editor/box.ts';
import { freeArea } from '../../editor/camera.ts';
import { firstScene } from '../../editor/first-scene.ts';
import { isSceneFragment } from '../../formats/link-fragment.ts';
import { checkScene } from '../../scene/check.ts';
import type { Scene } from '../../scene/types.ts';
import type { Saved } from '../../store/autosave.ts';
import { autosave, editor, interrupt, refresh, sim, store } from '../app.ts';
import { attempt } from '../attempt.ts';
import { videoJob } from '../studio/video/job.ts';
import { askToKeepStorage, sayWhereTheDrawingIs } from './assurances.ts';
import { read } from './reading.ts';

/** Some browsers leave a blocked database unanswered, and the page must not wait for ever. */
const STORAGE_PATIENCE_MS = 4000;
const BLANK_VIEW = { min: [0, 0], max: [12, 8] } as const;

function show(scene: Scene, origin?: Omit<Saved, 'text'>): void {
  interrupt();
  editor.open(scene, origin?.stepsTo);
  autosave.begin(origin);
}

/** Opens a scene beside the user's own, which stay in storage. True once it is there too. */
export function openScene(scene: Scene): Promise<boolean> {
  forgetLink();
  show(scene);
  return autosave.save();
}

export function newScene(): void {
  openScene(checkScene({}));
  editor.show(BLANK_VIEW);
}

export async function openSaved({ text, camera, ...origin }: Saved): Promise<void> {
  // Not to be cancelled: a scene rescued from a closing page may have no other copy yet.
  const result = await read({ type: 'file', content: text, name: '' }, 'your scene', false);
  if (!result) return;
  show(result.scene, origin);
  const { width, height } = editor.camera;
  if (camera?.width === width && camera.height === height) editor.setCamera(camera);
}

/** With the link left in the address, a reload would open it again over the user's changes. */
export function forgetLink(): void {
  if (location.hash) history.replaceState(null, '', location.pathname + location.search);
}

/** Unless its lesson waits for the user. */
function playOpenScene(): void {
  if (!editor.doc.lesson?.paused) sim.play();
  refresh();
}

/** False if it was refused or cancelled. A refused link stays in the address until the next edit. */
export async function openLink(fragment: string): Promise<boolean> {
  let opened = false;
  await attempt(async () => {
    const result = await read({ type: 'link', fragment }, 'the link');
    if (!result) return forgetLink();
    if (location.hash !== fragment) forgetLink();
    show(result.scene);
    playOpenScene();
    sayWhereTheDrawingIs();
    opened = true;
    // Where nothing can be saved, the address is the only way back to the scene.
    autosave.save().then((saved) => saved && location.hash === fragment && forgetLink());
  });
  return opened;
}

/** The example that the address names, if it names one. */
function exampleInAddress(): string | undefined {
  return /^#example=(.*)/.exec(location.hash)?.[1];
}

/** Its link stays in the address, to be copied, until the first edit. */
export function openExample(id: string): Promise<boolean> {
  return attempt(async () => {
    const scene = await (await import('./examples.ts')).loadExample(id);
    openScene(scene);
    playOpenScene();
    history.replaceState(null, '', `#example=${id}`);
  });
}

async function openLast(): Promise<boolean> {
  const tooLate = new Promise<null>((giveUp) => setTimeout(giveUp, STORAGE_PATIENCE_MS, null));
  const saved = await Promise.race([autosave.last(), tooLate]);
  return saved !== null && attempt(() => openSaved(saved), 'Your last scene could not be read');
}

function openFirstScene(): void {
  const [width, height] = sizeOf(freeArea(editor.camera, store.getState().insets));
  show(firstScene(width / height || 1));
}

function prepareToEnd(): void {
  editor.settle();
  autosave.remember(true);
}

export async function openAtStart(): Promise<void> {
  const followLink = async (): Promise<boolean> => {
    const example = exampleInAddress();
    if (example === undefined) return isSceneFragment(location.hash) && openLink(location.hash);
    const opened = await openExample(example);
    if (opened) sayWhereTheDrawingIs();
    return opened;
  };
  if (!(await followLink()) && !(await openLast())) openFirstScene();
  playOpenScene();

  let hasEdited = false;
  store.subscribe(({ history, opened }, before) => {
    if (history === before.history || opened !== before.opened) return;
    forgetLink();
    if (!hasEdited) askToKeepStorage();
    hasEdited = true;
  });
  addEventListener('hashchange', followLink);
  addEventListener('pagehide', () => {
    interrupt();
    prepareToEnd();
  });
  // A phone may end a hidden page without another event.
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) prepareToEnd();
    autosave.flush();
  });
  addEventListener('beforeunload', (event) => {
    interrupt();
    if (autosave.atRisk || videoJob.getState()) event.preventDefault();
  });
}
