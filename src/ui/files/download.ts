import { sceneFromDoc } from '../../scene/doc.ts';
import { formatScene, sizeWarning } from '../../scene/format.ts';
import { tell } from '../../store/state.ts';
import { editor, store } from '../app.ts';
import { docToKeep } from '../lab/lab.ts';

/** Long enough for the slowest browser to have begun reading it. */
const KEEP_URL_MS = 60_000;

/** Hands the user a file named after its scene. */
export function download(content: Blob, ending: string, sceneName = editor.doc.name ?? ''): void {
  const name = sceneName.replace(/[^\p{L}\p{M}\p{N}_-]+/gu, ' ').trim();
  const link = document.createElement('a');
  link.download = `${[...name].slice(0, 60).join('') || 'scene'}.${ending}`;
  link.href = URL.createObjectURL(content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

export function saveScene(): void {
  const text = formatScene(sceneFromDoc(docToKeep()));
  download(new Blob([text], { type: 'application/json' }), 'carom.json');
  const warning = sizeWarning(text);
  if (warning) tell(store, warning, 'problem');
}
