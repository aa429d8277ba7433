import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { formatNumber } from '../../editor/numbers.ts';
import { clamp } from '../../geometry/vec.ts';
import { stepAfter, stepBefore } from '../../replay/steps.ts';
import type { Frame } from '../../worker/frame.ts';
import { interrupt, refresh, sim } from '../app.ts';
import { Range } from '../controls/Range.tsx';
import { RATES } from '../lab/commands.ts';
import { lab, useLab } from '../lab/lab.ts';
import { useFrame } from '../use-frame.ts';

interface Span {
  readonly start: number;
  readonly end: number;
  readonly time: number;
}

function spanOf(frame: Frame | null): Span {
  return { start: 0, end: 0, ...frame?.timeline, time: frame?.time ?? 0 };
}

/** Where a key leads: an arrow by a step, or with Shift a second, and a page by a tenth of the run. */
function timeAfterKey({ key, shiftKey }: KeyboardEvent, { start, end, time }: Span): number | null {
  if (key === 'Home' || key === 'End') return key === 'Home' ? start : end;
  if (/^Page/.test(key)) return time + (key === 'PageUp' ? 0.1 : -0.1) * (end - start);
  if (/^Arrow(Left|Down)/.test(key)) return shiftKey ? time - 1 : stepBefore(time);
  if (/^Arrow(Right|Up)/.test(key)) return shiftKey ? time + 1 : stepAfter(time);
  return null;
}

export function Timeline(): JSX.Element {
  const { start, end, time: shown } = useFrame(spanOf);
  // The thumb stays with the hand while the run is on its way there.
  const [goal, setGoal] = useState<number | null>(null);
  const seeks = useRef(0);
  const before = useRef({ time: 0, playing: false });
  const time = goal ?? shown;

  function hold(): void {
    sim.pause();
    interrupt();
    refresh();
  }

  async function seek(to: number): Promise<void> {
    const thisSeek = ++seeks.current;
    const latest = spanOf(sim.frame);
    // The element keeps only 15 digits of its end.
    const target = to > latest.end - 1e-9 ? latest.end : clamp(to, latest.start, latest.end);
    hold();
    setGoal(target);
    await sim.seek(target);
    if (thisSeek === seeks.current) setGoal(null);
  }

  async function goBack(): Promise<void> {
    const { time: then, playing } = before.current;
    await seek(then);
    if (playing) sim.play();
    refresh();
  }

  return (
    <Range
      class="timeline"
      label="Timeline"
      valueText={`${time.toFixed(2)} s of ${end.toFixed(2)} s`}
      isContinuous
      min={start}
      max={end}
      value={time}
      onStart={() => {
        before.current = { time: spanOf(sim.frame).time, playing: sim.playing };
        hold();
      }}
      onInput={seek}
      onCancel={goBack}
      onKeyDown={(event) => {
        const now = spanOf(sim.frame);
        const to = timeAfterKey(event, { ...now, time: goal ?? now.time });
        if (to === null) return;
        event.preventDefault();
        seek(to);
      }}
    />
  );
}

function rateLabel(rate: number): string {
  return rate < 1 && Number.isInteger(1 / rate)
    ? `1/${formatNumber(1 / rate)}×`
    : `${formatNumber(rate)}×`;
}

export function Rate(): JSX.Element {
  const rate = useLab((state) => state.rate);
  const isPointed = useRef(false);
  const rates = [...new Set([...RATES, rate])].sort((a, b) => b - a);
  return (
    <div class="rate">
      <span aria-hidden="true">{rateLabel(rate)}</span>
      <select
        aria-label="Play rate"
        title="Play rate  ·  < >"
        value={rate}
        onPointerDown={() => {
          isPointed.current = true;
        }}
        onBlur={() => {
          isPointed.current = false;
        }}
        onChange={({ currentTarget }) => {
          lab.setState({ rate: Number(currentTarget.value) });
          // Or Space would open the list again and not play.
          if (isPointed.current) currentTarget.blur();
        }}
      >
        {rates.map((each) => (
          <option key={each} value={each}>
            {rateLabel(each)}
          </option>
        ))}
      </select>
    </div>
  );
}
