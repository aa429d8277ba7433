import { RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { viewOf } from '../../../editor/camera.ts';
import { counted } from '../../../editor/numbers.ts';
import { byId } from '../../../editor/objects.ts';
import type { Lane } from '../../../replay/race.ts';
import type { Doc } from '../../../scene/doc.ts';
import { DEFAULT_SUBSTEPS } from '../../../scene/limits.ts';
import { editor, sim, useApp } from '../../app.ts';
import { Button } from '../../controls/Button.tsx';
import { Range } from '../../controls/Range.tsx';
import { lab, useLab } from '../lab.ts';
import { Reading } from '../Reading.tsx';
import { Tint } from '../Tint.tsx';
import { ballsOf, closeUpBox, drawnBalls, laneAt, tellingBall, trackBox } from './lane-picture.ts';
import { Snapshot } from './Snapshot.tsx';
import './RaceTrack.css';

/** However short the race, its replay takes this long. */
const REPLAY_MS = 3000;

interface Result {
  readonly doc: Doc;
  readonly seconds: number;
  readonly lanes: readonly Lane[];
}

function captionOf({ method }: Lane, { substeps = DEFAULT_SUBSTEPS }: Doc): string {
  if (method === 'swept') return 'the whole path';
  return `${counted(method === 'discrete' ? 1 : substeps, 'test')} a step`;
}

function LaneView(props: { lane: Lane; result: Result; time: number }): JSX.Element {
  const { lane, result, time } = props;
  const { doc, lanes } = result;
  const id = useLab((state) => state.ball);
  const balls = ballsOf(lanes[lanes.length - 1]);
  const ball = byId(balls).get(id ?? -1) ?? balls.at(0);
  const [through, entered] = [lane.through, lane.entrants].map(
    (list) => list.filter((each) => each.time <= time).length,
  );
  return (
    <div class="lane">
      <div class="lane-heading">
        <h2>
          {lane.method} <span class="muted">{captionOf(lane, doc)}</span>
        </h2>
        <Tint of={through > 0 ? 'danger' : 'green'}>
          <Reading label={`Through under ${lane.method}`}>
            {through} of {entered}
          </Reading>{' '}
          through
        </Tint>
      </div>
      <Snapshot
        label={`Positions tested by ${lane.method}`}
        box={trackBox(doc, viewOf(doc, editor.measureNote))}
        picture={laneAt(lane, doc, drawnBalls(lanes), time)}
      />
      {ball && (
        <Snapshot
          label={`One ball under ${lane.method}`}
          box={closeUpBox(ball, lanes)}
          picture={laneAt(lane, { ...doc, notes: [] }, [ball], time)}
        />
      )}
    </div>
  );
}

/** How far the replay has come, from 0 to 1; a way to set that; and one to start it again. */
function useReplay(): [number, (share: number) => void, () => void] {
  const [share, setShare] = useState(1);
  const request = useRef(0);
  useEffect(() => () => cancelAnimationFrame(request.current), []);
  function hold(at: number): void {
    cancelAnimationFrame(request.current);
    setShare(at);
  }
  function replay(): void {
    const start = performance.now();
    const tick = (): void => {
      const now = Math.min(1, (performance.now() - start) / REPLAY_MS);
      hold(now);
      if (now < 1) request.current = requestAnimationFrame(tick);
    };
    tick();
  }
  return [share, hold, replay];
}

/** The scene from its start under each method, in place of the run. */
export function RaceTrack(): JSX.Element {
  const doc = useApp((state) => state.doc);
  const seconds = useLab((state) => state.raceSeconds);
  const [result, setResult] = useState<Result | null>(null);
  const [share, hold, replay] = useReplay();
  useEffect(() => {
    sim.race(doc, seconds).then((lanes) => {
      if (!lanes) return;
      if (lab.getState().ball === null) lab.setState({ ball: tellingBall(lanes) ?? null });
      setResult({ doc, seconds, lanes });
    });
    return () => sim.cancelRace();
  }, [doc, seconds]);

  const time = share * (result?.seconds ?? seconds);
  const drawn = result ? drawnBalls(result.lanes).length : 0;
  const isRacing = result?.doc !== doc || result.seconds !== seconds;
  return (
    <section class="race island" aria-label="Three methods" aria-busy={isRacing}>
      <div class="lanes">
        {result?.lanes.map((lane) => (
          <LaneView key={lane.method} lane={lane} result={result} time={time} />
        ))}
        {!result && <p class="aside">Racing…</p>}
      </div>
      <div class="race-controls tips-above">
        <Button label="Replay the race" icon={RotateCcw} onClick={replay} />
        <Range
          label="Race progress"
          valueText={`${time.toFixed(3)} s`}
          min={0}
          max={200}
          value={200 * share}
          onInput={(notch) => hold(notch / 200)}
        />
        <span>{time.toFixed(3)} s</span>
        <span class="race-key">
          <Tint of="muted">○ tested</Tint> <Tint of="green">● hit found</Tint>{' '}
          <Tint of="danger">○ through</Tint>
          {result && drawn < result.lanes[2].entrants.length && (
            <span class="muted"> · {drawn} drawn</span>
          )}
        </span>
      </div>
    </section>
  );
}
