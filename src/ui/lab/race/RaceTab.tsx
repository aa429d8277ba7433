import type { JSX } from 'preact';
import { byId } from '../../../editor/objects.ts';
import { length } from '../../../editor/vectors.ts';
import { STEP } from '../../../engine/tolerances.ts';
import { DEFAULT_SUBSTEPS, LIMITS } from '../../../scene/limits.ts';
import { useApp } from '../../app.ts';
import { NumberField } from '../../controls/NumberField.tsx';
import { Row } from '../../controls/Row.tsx';
import { figure } from '../figures.ts';
import { followedBall, lab, useLab } from '../lab.ts';
import { Reading } from '../Reading.tsx';

/** Why an overlap test can miss, in the numbers of one ball, or of the emitter that makes it. */
function Strides(): JSX.Element | null {
  const doc = useApp((state) => state.doc);
  const id = useLab((state) => followedBall(doc, state));
  const ball = byId(doc.balls).get(typeof id === 'number' ? id : -1) ?? doc.emitters?.[0];
  if (!ball) return null;
  const stride = ('speed' in ball ? ball.speed : length(ball.velocity)) * STEP;
  return (
    <dl class="facts">
      <dt>The ball’s width</dt>
      <dd>{figure(2 * ball.radius, 3)} m</dd>
      <dt>Its first step of 1/60 s</dt>
      <dd>
        <Reading label="Stride">{figure(stride, 3)} m</Reading>
      </dd>
      <dt>One of {doc.substeps ?? DEFAULT_SUBSTEPS} substeps</dt>
      <dd>{figure(stride / (doc.substeps ?? DEFAULT_SUBSTEPS), 3)} m</dd>
    </dl>
  );
}

function CloseUpChoice(): JSX.Element | null {
  const balls = useApp(({ doc }) => doc.balls);
  const chosen = useLab((state) => state.ball);
  if (balls.length < 2) return null;
  return (
    <Row label="Close-up of ball">
      <NumberField
        label="Close-up of ball"
        value={Math.max(
          0,
          balls.findIndex(({ id }) => id === chosen),
        )}
        limits={[0, balls.length - 1]}
        whole
        onChange={(index) => lab.setState({ ball: balls[index].id })}
      />
    </Row>
  );
}

export function RaceTab(): JSX.Element {
  const seconds = useLab((state) => state.raceSeconds);
  return (
    <section>
      <h2>One shot, three methods</h2>
      <p>
        An overlap test looks only at the ghosts, so a ball that moves more than its width from one
        to the next can pass a wall unseen. A sweep solves for the time of impact, and has no gaps.
      </p>
      <Strides />
      <Row label="Race lasts">
        <NumberField
          label="Race lasts"
          unit="s"
          value={seconds}
          limits={[0.02, LIMITS.raceSeconds]}
          onChange={(raceSeconds) => lab.setState({ raceSeconds })}
        />
      </Row>
      <CloseUpChoice />
      <p class="aside">Move Speed or Radius, and the race runs again.</p>
    </section>
  );
}
