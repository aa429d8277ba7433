/* From a MIDI file to the scene's melody. */

import { createStore } from 'zustand/vanilla';
import { counted } from '../../../editor/numbers.ts';
import type { Song, Tune } from '../../../formats/midi.ts';
import { DEFAULT_SOUND } from '../../../scene/show.ts';
import { editor, store } from '../../app.ts';
import { toggleSound } from './switch.tsx';

/** The last file's tunes. The scene keeps only the one that is chosen. */
export const song = createStore<Song>(() => ({ tunes: [] }));

export function playTune({ name, melody, beats, isCut }: Tune): void {
  const { doc } = editor;
  const sound = { ...DEFAULT_SOUND, ...doc.sound, pitch: 'melody', melody } as const;
  if (!editor.commit({ ...doc, sound })) return;
  editor.restart();
  if (!store.getState().soundOn) toggleSound();
  const length = `${isCut ? 'the first ' : ''}${counted(beats, 'note')}`;
  editor.say(`Each impact now plays the next of ${length} of “${name}”.`);
}

export async function openSong(file: Blob): Promise<void> {
  const { MOST_MIDI_BYTES, readSong } = await import('../../../formats/midi.ts');
  const read = readSong(new Uint8Array(await file.slice(0, MOST_MIDI_BYTES + 1).arrayBuffer()));
  song.setState(read, true);
  if (read.tunes.length === 1 && !read.loss) playTune(read.tunes[0]);
  else store.setState({ dialog: 'tracks' });
}
