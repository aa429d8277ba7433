import { Pause, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useApp } from '../app.ts';
import { CommandButton } from '../controls/CommandButton.tsx';
import { Readout } from './Readout.tsx';
import { Rate, Timeline } from './Timeline.tsx';
import './Transport.css';

export function Transport(): JSX.Element {
  const playing = useApp((state) => state.playing);
  return (
    <section class="transport island bar tips-above" aria-label="Run">
      <CommandButton name="reset" />
      <CommandButton
        name="play"
        label={playing ? 'Pause' : 'Play'}
        icon={playing ? Pause : Play}
        primary
      />
      <CommandButton name="step" />
      <CommandButton name="nextCollision" />
      <div class="transport-time">
        <Timeline />
        <Rate />
      </div>
      <Readout />
    </section>
  );
}
