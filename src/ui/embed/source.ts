import { isSceneFragment } from '../../formats/link-fragment.ts';
import { SceneError } from '../../scene/error.ts';
import type { Scene } from '../../scene/types.ts';
import { readApart } from '../../worker/reading/client.ts';
import type { Job } from '../../worker/reading/protocol.ts';

async function jobFor(fragment: string): Promise<Job> {
  if (isSceneFragment(fragment)) return { type: 'link', fragment };
  const id = /^#example=([\w-]+)/.exec(fragment)?.[1];
  if (!id) throw new SceneError('This player has no scene. Share in Carom gives the code for one.');
  const response = await fetch(`examples/${id}.json`);
  const isScene = response.ok && !response.headers.get('content-type')?.includes('html');
  if (!isScene) throw new SceneError(`There is no example called “${id}”.`);
  return { type: 'file', content: await response.text(), name: '' };
}

/** The scene that an address's fragment holds or names. */
export async function sceneAt(fragment: string): Promise<Scene | undefined> {
  return (await readApart(await jobFor(fragment)))?.scene;
}
