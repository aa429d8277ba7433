import { ArrowLeftToLine, ArrowRightToLine } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { formatNumber } from '../../../editor/numbers.ts';
import { clamp } from '../../../geometry/vec.ts';
import { SHOW_LIMITS, VIDEO_FIELDS, type Video } from '../../../scene/show.ts';
import type { Frame } from '../../../worker/frame.ts';
import { editor, sim } from '../../app.ts';
import { Button } from '../../controls/Button.tsx';
import { NumberField } from '../../controls/NumberField.tsx';
import { Row } from '../../controls/Row.tsx';
import { Timeline } from '../../shell/Timeline.tsx';
import { useFrame } from '../../use-frame.ts';
import { useMedia } from '../../use-media.ts';
import { endOf } from './framing.ts';

const { minVideoSeconds: SHORTEST, maxVideoSeconds: LONGEST } = SHOW_LIMITS;

/** Where the panel lies over the transport bar, as in its style sheet. */
const COVERS_TIMELINE = '(max-width: 559px), (max-width: 660px) and (min-height: 481px)';

const timelineOf = (frame: Frame | null): Frame['timeline'] =>
  frame?.timeline ?? { start: 0, end: 0 };

/** Without the last digits that a subtraction leaves. */
function tidy(seconds: number): number {
  return Number(seconds.toFixed(9));
}

/** Shades the filmed stretch on the timeline. */
function useBand(from: number, to: number): void {
  const { start, end } = useFrame(timelineOf);
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const shareAt = (time: number): string => `${clamp((time - start) / (end - start) || 0, 0, 1)}`;
    style.setProperty('--film-from', shareAt(from));
    style.setProperty('--film-to', shareAt(to));
  }, [from, to, start, end]);
}

interface Props {
  readonly video: Video;
  readonly onChange: (settings: Partial<Video>) => void;
}

/** Which part of the run is filmed, and how fast. */
export function Stretch({ video, onChange }: Props): JSX.Element {
  const { start = 0, rate = 1, seconds } = video;
  const end = endOf(video);
  const endLimits = [start + rate * SHORTEST, start + rate * LONGEST].map(tidy) as [number, number];
  useBand(start, end);

  /** The end stays, unless the video would then be too short or too long. */
  function setStart(time: number): void {
    const left = tidy((end - time) / rate);
    onChange({ start: time, seconds: left >= SHORTEST ? Math.min(left, LONGEST) : seconds });
  }

  function setEnd(time: number): void {
    const [earliest, latest] = endLimits;
    if (time >= earliest && time <= latest) onChange({ seconds: lasting(time - start, rate) });
    else editor.say(`End must be from ${formatNumber(earliest)} to ${formatNumber(latest)} s.`);
  }

  const now = (): number => sim.frame?.time ?? 0;
  return (
    <>
      {useMedia(COVERS_TIMELINE) && (
        <Row label="Timeline">
          <Timeline />
        </Row>
      )}
      <Row label="From, to">
        <div class="video-ends">
          <NumberField
            label="Start"
            unit="s"
            digits={4}
            value={start}
            limits={VIDEO_FIELDS.start.limits}
            onChange={setStart}
          />
          <Button
            label="Start at the time shown"
            icon={ArrowLeftToLine}
            onClick={() => setStart(now())}
          />
          <NumberField
            label="End"
            unit="s"
            digits={4}
            value={end}
            limits={endLimits}
            onChange={setEnd}
          />
          <Button
            label="End at the time shown"
            icon={ArrowRightToLine}
            onClick={() => setEnd(now())}
          />
        </div>
      </Row>
      <div class="video-halves">
        <Row label="Play rate">
          <NumberField
            label="Play rate"
            unit="×"
            value={rate}
            limits={VIDEO_FIELDS.rate.limits}
            onChange={(typed) => onChange({ rate: typed, seconds: lasting(end - start, typed) })}
          />
        </Row>
        <Row label="Duration">
          <NumberField
            label="Duration"
            unit="s"
            digits={4}
            value={seconds}
            limits={VIDEO_FIELDS.seconds.limits}
            onChange={(typed) => onChange({ seconds: typed })}
          />
        </Row>
      </div>
    </>
  );
}

/** The duration of a video that shows this many seconds of the run. */
function lasting(span: number, rate: number): number {
  return clamp(tidy(span / rate), SHORTEST, LONGEST);
}
