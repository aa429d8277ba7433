import { insertScene, isCopied, selected } from '../../editor/actions.ts';
import { encloses, sizeOf } from '../../editor/box.ts';
import { viewOf } from '../../editor/camera.ts';
import { objectsAt } from '../../editor/hit.ts';
import { objectsBox, transformObjects } from '../../editor/kinds/index.ts';
import { byId, countOf } from '../../editor/objects.ts';
import { isSceneFragment } from '../../formats/link-fragment.ts';
import type { Vec2 } from '../../geometry/vec.ts';
import { docFromScene, type Id, sceneFromDoc } from '../../scene/doc.ts';
import { SceneError } from '../../scene/error.ts';
import { checkFileSize, LIMITS } from '../../scene/limits.ts';
import type { Scene } from '../../scene/types.ts';
import { chooseTool, editor } from '../app.ts';
import { readAsking } from './asking.ts';
import { sayWhereTheDrawingIs } from './assurances.ts';
import { openLink, openScene } from './visit.ts';

export interface Arrival {
  readonly way: 'open' | 'insert' | 'drop' | 'paste';
  /** Where its middle goes, if it is added to the open scene. */
  readonly at: Vec2;
}

/** A drawing has no size in metres, so it comes in at this share of the view. */
const SHARE_OF_VIEW = 0.5;
/** In pixels. */
const DROP_REACH = 12;

function sizedToView(drawing: Scene): Scene {
  const doc = docFromScene(drawing);
  const box = objectsBox(doc, editor.measureNote);
  if (!box) return drawing;
  const [[width, height], [roomX, roomY]] = [sizeOf(box), sizeOf(editor.visible)];
  const factor = SHARE_OF_VIEW * Math.min(roomX / width, roomY / height);
  if (!Number.isFinite(factor)) return drawing;
  return sceneFromDoc({ ...doc, ...transformObjects(doc, { stretch: [factor, factor] }) });
}

function insert(scene: Scene, at?: Vec2): void {
  chooseTool('select');
  const before = editor.doc;
  insertScene(editor, scene, at);
  const added = editor.doc !== before && objectsBox(docFromScene(scene), editor.measureNote);
  if (added && !at && !encloses(editor.visible, added))
    editor.show(viewOf(editor.doc, editor.measureNote));
}

function nameOf(fileName: string): string {
  return fileName.replace(/(\.carom)?\.\w+$/, '').slice(0, LIMITS.nameLength);
}

async function isMidi(file: File): Promise<boolean> {
  return /\.(midi?|rmi|kar)$/i.test(file.name) || (await file.slice(0, 4).text()) === 'MThd';
}

/** For a picture: the ball that it is dropped on, or else the selected ones. */
function ballsToWear({ way, at }: Arrival): Id[] {
  const under = way === 'drop' ? objectsAt(editor, at, DROP_REACH / editor.camera.scale) : [];
  const hit = under.find(({ id }) => byId(editor.doc.balls).has(id));
  return way === 'open' ? [] : (hit ? [hit] : selected(editor).balls).map(({ id }) => id);
}

/**
 * The one path for Open, drop and paste. Whole scenes open beside the user's own; drawings, tables
 * and copied objects are added to it, as one undo step.
 */
export async function receive(content: File | string, { way, at }: Arrival): Promise<void> {
  const isText = typeof content === 'string';
  const fragment = isText && /^\s*https?:[^#\s]*(#\S+)\s*$/.exec(content)?.[1];
  if (fragment && isSceneFragment(fragment)) {
    await openLink(fragment);
    return;
  }
  checkFileSize(isText ? content.length : content.size);
  const wearers =
    !isText && /^image\/(png|jpeg|webp|gif)/.test(content.type) ? ballsToWear({ way, at }) : [];
  if (!isText && wearers.length > 0) {
    await (await import('../studio/pictures.ts')).setPicture(new Set(wearers), content);
    return;
  }
  if (!isText && (await isMidi(content))) {
    await (await import('../studio/sound/song.ts')).openSong(content);
    return;
  }
  const fileName = isText ? '' : content.name;
  const result = await readAsking(content, fileName);
  if (!result) return;
  const { scene, kind, notices, isUnscaled } = result;

  // Only a file that is opened on purpose may be a blank scene, such as one of settings alone.
  if (way !== 'open' && countOf(docFromScene(scene)) === 0) {
    throw new SceneError('there are no balls, walls or notes in it');
  }
  const isWhole = kind === 'algs4' || (kind === 'scene' && !isCopied(scene));
  if (way === 'open' || (isWhole && way !== 'insert')) {
    const name = scene.name ?? nameOf(fileName);
    openScene({ ...scene, ...(name && { name }) });
    if (way !== 'open') sayWhereTheDrawingIs();
  } else if (isUnscaled) insert(sizedToView(scene), at);
  // A table's coordinates are measurements, and stay as they are.
  else insert(scene, kind === 'csv' ? undefined : at);
  if (notices.length > 0) editor.say(notices.join(' '));
}
