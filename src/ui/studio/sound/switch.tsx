/* Sound is off until the visitor asks for it, and nothing of it is loaded before. */

import { Volume2, VolumeX } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { editor, sim, store, useApp } from '../../app.ts';
import { attempt } from '../../attempt.ts';
import { Button } from '../../controls/Button.tsx';
import { openAudio } from './audio-context.ts';

let sounding: AbortController | undefined;

async function startSound(): Promise<void> {
  sounding = new AbortController();
  const { signal } = sounding;
  const context = openAudio(signal);
  const { Speaker } = await import('./speaker.ts');
  if (signal.aborted) return;
  const speaker = new Speaker(context);
  // A step is heard at once, however slow the rate of play.
  signal.onabort = sim.onFrame((frame) =>
    speaker.hear(frame, editor.doc, sim.playing ? sim.rate : 1),
  );
}

export function toggleSound(): void {
  const soundOn = !store.getState().soundOn;
  sounding?.abort();
  store.setState({ soundOn });
  if (soundOn)
    attempt(startSound).then((hasStarted) => hasStarted || store.setState({ soundOn: false }));
}

/** It shows once there is a reason: the sound is on, or the scene was made to be heard. */
export function SoundButton(): JSX.Element | null {
  const on = useApp((state) => state.soundOn);
  const isScored = useApp(({ doc }) => doc.sound !== undefined);
  const [wasOn, setWasOn] = useState(on);
  if (on && !wasOn) setWasOn(true);
  if (!wasOn && !isScored) return null;
  return (
    <Button
      label="Sound"
      icon={on ? Volume2 : VolumeX}
      chord="S"
      pressed={on}
      onClick={toggleSound}
    />
  );
}
