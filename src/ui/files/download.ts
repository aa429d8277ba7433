import { sceneFromDoc } from '../../scene/doc.ts';
import { formatScene, sizeWarning } from '../../scene/format.ts';
import { offer, tell } from '../../store/state.ts';
import { editor, store } from '../app.ts';
import { isWebKit } from '../browser.ts';
import { docToKeep } from '../lab/lab.ts';

/** Long enough for the slowest browser to have begun reading it. */
const KEEP_URL_MS = 60_000;

/** Only Safari has it, and it is true in a page that was added to the home screen. */
const isHomeScreenApp = (navigator as { standalone?: boolean }).standalone === true;

function handOver(file: File): void {
  // Such an app has no downloads. Its share sheet has Save to Files.
  if (isHomeScreenApp && navigator.canShare?.({ files: [file] })) {
    navigator.share({ files: [file] }).catch(({ name, message }: DOMException) => {
      const isTheUsersDoing = name === 'AbortError';
      if (!isTheUsersDoing)
        offer(store, `${file.name} is not saved yet: ${message}`, 'Download', () => handOver(file));
    });
    return;
  }
  const link = document.createElement('a');
  link.download = file.name;
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

/** Hands the user a file named after its scene. */
export function download(content: Blob, ending: string, sceneName = editor.doc.name ?? ''): void {
  const words = sceneName.replace(/[^\p{L}\p{M}\p{N}_-]+/gu, ' ').trim();
  const name = `${[...words].slice(0, 60).join('') || 'scene'}.${ending}`;
  const file = new File([content], name, { type: content.type });
  // WebKit may drop, without a word, a download that comes some seconds after the press.
  const isTooLate = isWebKit && !navigator.userActivation.isActive;
  if (isTooLate) offer(store, `${name} is ready.`, 'Download', () => handOver(file));
  else handOver(file);
}

export function saveScene(): void {
  editor.settle();
  const text = formatScene(sceneFromDoc(docToKeep()));
  download(new Blob([text], { type: 'application/json' }), 'carom.json');
  const warning = sizeWarning(text);
  if (warning) tell(store, warning, 'problem');
}
