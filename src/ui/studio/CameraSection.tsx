import type { JSX } from 'preact';
import { selected } from '../../editor/actions.ts';
import { controlsOf, within } from '../../editor/controls.ts';
import { byId, withOptional } from '../../editor/objects.ts';
import type { Doc, Id } from '../../scene/doc.ts';
import { CAMERA_FIELDS, type Follow, type HEADINGS } from '../../scene/show.ts';
import { editor, useApp } from '../app.ts';
import { Button } from '../controls/Button.tsx';
import { Choice } from '../controls/Choice.tsx';
import { SceneFields } from '../inspector/Fields.tsx';

type Heading = keyof typeof HEADINGS;

const TARGETS = { none: 'Nothing', ball: 'A ball', leader: 'Leader' };
const CAPTIONS: Record<Heading, string> = { down: 'Down', up: 'Up', left: 'Left', right: 'Right' };
const CONTROLS = controlsOf(CAMERA_FIELDS).map((control) =>
  within<Doc, unknown>('follow', control),
);

/** Changes the target, and keeps the manner. */
function aim(target: Follow | undefined): void {
  const { doc } = editor;
  const { axes, smoothing } = doc.follow ?? {};
  const follow = target && withOptional(withOptional(target, 'axes', axes), 'smoothing', smoothing);
  editor.commit(withOptional(doc, 'follow', follow));
}

function followBall(ball: Id | undefined): void {
  if (ball !== undefined) aim({ target: 'ball', ball });
  else editor.say('This scene has no ball of its own. The leader may be one from an emitter.');
}

/** A race runs with gravity, or else to the right. */
function likelyHeading({ gravity: [x, y] }: Doc): Heading {
  if (Math.abs(y) > Math.abs(x)) return y < 0 ? 'down' : 'up';
  return x < 0 ? 'left' : 'right';
}

function choose(target: keyof typeof TARGETS): void {
  const { doc } = editor;
  if (target === 'ball') followBall((selected(editor).balls[0] ?? doc.balls[0])?.id);
  else aim(target === 'none' ? undefined : { target, heading: likelyHeading(doc) });
}

function WhichBall({ id }: { id: Id }): JSX.Element {
  const balls = useApp(({ doc }) => doc.balls);
  const picked = useApp((state) => selected(state).balls.at(0)?.id ?? id);
  if (picked !== id)
    return (
      <Button label="Follow the selected ball" look="row" onClick={() => followBall(picked)} />
    );
  const place = balls.findIndex((ball) => ball.id === id);
  const name = balls[place]?.label ?? `ball ${place + 1}`;
  return <p class="muted">Following {name}. Select another to change.</p>;
}

export function CameraSection(): JSX.Element {
  const follow = useApp(({ doc: { follow: kept, balls } }) =>
    kept?.target === 'ball' && !byId(balls).has(kept.ball) ? undefined : kept,
  );
  return (
    <>
      <Choice label="Follow" options={TARGETS} value={follow?.target ?? 'none'} onChange={choose} />
      {follow?.target === 'ball' && <WhichBall id={follow.ball} />}
      {follow?.target === 'leader' && (
        <Choice
          label="Heading"
          options={CAPTIONS}
          value={follow.heading}
          onChange={(heading) => aim({ target: 'leader', heading })}
        />
      )}
      {follow && <SceneFields controls={CONTROLS} />}
    </>
  );
}
