import { isSceneFragment } from '../../formats/link-fragment.ts';
import { SceneError } from '../../scene/error.ts';
import type { Scene } from '../../scene/types.ts';
import { readApart } from '../../worker/reading/client.ts';
import { loadExample } from '../files/examples.ts';

/** The scene that an address's fragment holds or names. */
export async function sceneAt(fragment: string): Promise<Scene | undefined> {
  if (isSceneFragment(fragment)) return (await readApart({ type: 'link', fragment }))?.scene;
  const id = /^#example=([\w-]+)/.exec(fragment)?.[1];
  if (id) return loadExample(id);
  throw new SceneError('This player has no scene. Share in Carom gives the code for one.');
}
