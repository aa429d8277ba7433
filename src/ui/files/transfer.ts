/* The ways by which content arrives and leaves: the file chooser, a drop and the clipboard. */

import { deleteSelection, selectionAsScene } from '../../editor/actions.ts';
import { centerOf, holds } from '../../editor/box.ts';
import { toWorld } from '../../geometry/view.ts';
import { formatScene } from '../../scene/format.ts';
import { editor, input, interrupt, store } from '../app.ts';
import { attempt } from '../attempt.ts';
import { isTyping } from '../focus.ts';
import type { Arrival } from './receive.ts';

export const FILE_INPUT = 'file-input';

let chosenFor: Arrival['way'] = 'open';

async function take(contents: readonly (File | string)[], arrival: Arrival): Promise<void> {
  // What was said of the last file would be taken to be about this one.
  store.setState({ messages: [] });
  for (const content of contents) {
    const source = typeof content === 'string' ? 'The pasted text' : content.name;
    await attempt(async () => (await import('./receive.ts')).receive(content, arrival), source);
  }
}

function contentsOf(data: DataTransfer): (File | string)[] {
  const text = data.getData('text/plain');
  // Spreadsheets put a picture of the cells on the clipboard beside their text.
  const files = [...data.files].filter(({ type }) => !text || !/^image\/(png|jpeg)/.test(type));
  return files.length > 0 || !text ? files : [text];
}

export function chooseFile(way: 'open' | 'insert'): void {
  chosenFor = way;
  document.getElementById(FILE_INPUT)?.click();
}

export async function onFileChosen(chooser: HTMLInputElement): Promise<void> {
  const [file] = chooser.files ?? [];
  if (file) await take([file], { way: chosenFor, at: centerOf(editor.visible) });
  // Otherwise choosing the same file again would be no change.
  chooser.value = '';
}

function isForScene(event: Event): boolean {
  return !isTyping(event.target) && !store.getState().dialog;
}

function onCopy(event: ClipboardEvent): void {
  const scene = isForScene(event) && selectionAsScene(editor);
  if (!scene || !event.clipboardData) return;
  event.clipboardData.setData('text/plain', formatScene(scene));
  event.preventDefault();
  if (event.type !== 'cut') return;
  interrupt();
  deleteSelection(editor);
}

export function listenForFiles(): void {
  // With no text selected, Safari enables these commands only for a page that claims them.
  for (const type of ['beforecopy', 'beforecut', 'beforepaste']) {
    addEventListener(type, (event) => isForScene(event) && event.preventDefault());
  }
  addEventListener('copy', onCopy);
  addEventListener('cut', onCopy);
  addEventListener('paste', (event) => {
    if (!isForScene(event) || !event.clipboardData) return;
    event.preventDefault();
    const pointed = input.hover?.world;
    const at = pointed && holds(editor.visible, pointed) ? pointed : centerOf(editor.visible);
    take(contentsOf(event.clipboardData), { way: 'paste', at });
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    if (!event.dataTransfer || (isTyping(event.target) && !event.dataTransfer.files.length)) return;
    event.preventDefault();
    const at = toWorld(editor.camera, [event.clientX, event.clientY]);
    take(contentsOf(event.dataTransfer), { way: 'drop', at });
  });
}
