/* Apart from the codec, so that the page can tell whether it needs to load it. */

export const SCENE_FRAGMENT = '#scene=';

export function isSceneFragment(hash: string): boolean {
  return hash.startsWith(SCENE_FRAGMENT);
}
