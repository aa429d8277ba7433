import type { JSX } from 'preact';
import { formatNumber } from '../../editor/numbers.ts';
import type { Frame } from '../../worker/frame.ts';
import { sim, useApp } from '../app.ts';
import { Figure } from '../controls/Figure.tsx';
import { energyIn, lab, useLab } from '../lab/lab.ts';
import { useFrame } from '../use-frame.ts';
import './Readout.css';

interface Figures {
  readonly time: string;
  readonly collisions: string;
  readonly energy: string;
  /** The share of the asked rate that an overloaded run keeps up. */
  readonly pace: number | null;
}

/** Enough to see slow motion move, and to place a collision. */
function timeDecimals(): number {
  const { rate, stop } = lab.getState();
  return stop || rate < 0.1 ? 4 : 2;
}

function figuresOf(frame: Frame | null): Figures {
  return {
    time: `${(frame?.time ?? 0).toFixed(timeDecimals())} s`,
    collisions: String(frame?.collisions ?? 0),
    energy: `${formatNumber(frame ? energyIn(frame).total : 0, 4)} J`,
    pace: frame?.slow ? frame.pace : null,
  };
}

export function Readout(): JSX.Element {
  const playing = useApp((state) => state.playing);
  useLab(timeDecimals);
  useLab(({ zeroHeight }) => zeroHeight);
  const latest = useFrame(figuresOf);
  // A pause brings no new frame, and the figures must be those of the picture that stays.
  const { time, collisions, energy, pace } = playing ? latest : figuresOf(sim.frame);
  return (
    <div class="readout">
      <Figure label="Time" value={time} />
      <Figure label="Collisions" value={collisions} />
      <Figure label="Energy" value={energy} />
      {playing && pace !== null && (
        <p class="readout-slow">
          Slower than real time: {pace < 0.01 ? 'under 1' : Math.round(100 * pace)}%
        </p>
      )}
    </div>
  );
}
