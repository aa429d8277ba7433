import type { JSX } from 'preact';
import { controlOf, controlsOf, within } from '../../editor/controls.ts';
import { TRAILED_BALLS } from '../../replay/trails.ts';
import type { Doc } from '../../scene/doc.ts';
import { grouped } from '../../scene/error.ts';
import { LOOK_FIELDS } from '../../scene/show.ts';
import { prefer } from '../../store/state.ts';
import type { Frame } from '../../worker/frame.ts';
import { editor, store, useApp } from '../app.ts';
import { Toggle } from '../controls/Toggle.tsx';
import { useFrame } from '../use-frame.ts';
import { Palette } from './Colors.tsx';
import { SceneFields } from './Fields.tsx';

const BACKGROUNDS = {
  Black: '#000000',
  Night: '#0b1026',
  Plum: '#24102f',
  Felt: '#0c3326',
  Cream: '#fbf1dc',
  White: '#ffffff',
};

const LOOK_CONTROLS = controlsOf(LOOK_FIELDS).map((control) =>
  within<Doc, unknown>('look', control),
);
const BACKGROUND = within<Doc, string | undefined>('look', controlOf(LOOK_FIELDS, 'background'));

function isCrowded(frame: Frame | null): boolean {
  return (frame?.balls.count ?? 0) > TRAILED_BALLS;
}

export function BallLook(): JSX.Element {
  const crowded = useFrame(isCrowded);
  return (
    <>
      <SceneFields controls={LOOK_CONTROLS} />
      {crowded && <p class="muted">Only the first {grouped(TRAILED_BALLS)} balls leave trails.</p>}
    </>
  );
}

export function Background(): JSX.Element {
  return (
    <Palette
      swatches={BACKGROUNDS}
      value={useApp(({ doc }) => doc.look?.background)}
      anyLabel="Any background"
      onPreview={(color) => editor.preview(BACKGROUND.set(editor.committed, color))}
    />
  );
}

/** Unlike the look, these belong to the visitor, and are not saved with the scene. */
export function Guides(): JSX.Element {
  const { grid, snapToGrid } = useApp((state) => state.preferences);
  const showsFrame = useApp((state) => state.showsFrame);
  return (
    <>
      <Toggle label="Grid" on={grid} onChange={(on) => prefer(store, { grid: on })} />
      <Toggle
        label="Snap to grid"
        on={snapToGrid}
        onChange={(on) => prefer(store, { snapToGrid: on })}
      />
      <Toggle
        label="The video’s frame"
        on={showsFrame}
        onChange={(on) => store.setState({ showsFrame: on })}
      />
    </>
  );
}
