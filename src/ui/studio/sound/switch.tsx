/* Sound is off until the visitor asks for it, and nothing of it is loaded before. */

import { Volume2, VolumeX } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { editor, sim, store, useApp } from '../../app.ts';
import { attempt } from '../../attempt.ts';
import { Button } from '../../controls/Button.tsx';

let silence: (() => void) | null = null;

async function startSound(): Promise<void> {
  // A browser lets a context play only if it is made during the click itself.
  const context = new AudioContext({ latencyHint: 'interactive' });
  let stopListening: (() => void) | undefined;
  const stop = (): void => {
    stopListening?.();
    context.close();
  };
  silence = stop;
  const { Speaker } = await import('./speaker.ts');
  if (silence !== stop) return;
  const speaker = new Speaker(context);
  // A step is heard at once, however slow the rate of play.
  stopListening = sim.onFrame((frame) =>
    speaker.hear(frame, editor.doc, sim.playing ? sim.rate : 1),
  );
}

export function toggleSound(): void {
  const soundOn = !store.getState().soundOn;
  silence?.();
  silence = null;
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
