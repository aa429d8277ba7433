import type { JSX } from 'preact';
import { withOptional } from '../../editor/objects.ts';
import { TRAILED_BALLS } from '../../replay/trails.ts';
import type { Doc } from '../../scene/doc.ts';
import { type Look, SHOW_LIMITS } from '../../scene/show.ts';
import { prefer } from '../../store/state.ts';
import type { Frame } from '../../worker/frame.ts';
import { editor, store, useApp } from '../app.ts';
import { Slider } from '../controls/Slider.tsx';
import { Toggle } from '../controls/Toggle.tsx';
import { useFrame } from '../use-frame.ts';
import { Palette } from './Colors.tsx';

const BACKGROUNDS = {
  Black: '#000000',
  Night: '#0b1026',
  Plum: '#24102f',
  Felt: '#0c3326',
  Cream: '#fbf1dc',
  White: '#ffffff',
};

/** What is off is left out, so that a plain scene is saved without a look. */
function withLook<Key extends keyof Look>(key: Key, value: Look[Key]): Doc {
  const look = withOptional(editor.committed.look ?? {}, key, value || undefined);
  return withOptional(editor.committed, 'look', Object.keys(look).length > 0 ? look : undefined);
}

function isCrowded(frame: Frame | null): boolean {
  return (frame?.balls.count ?? 0) > TRAILED_BALLS;
}

export function BallLook(): JSX.Element {
  const { trails = 0, glow = 0, colorBySpeed = false } = useApp(({ doc }) => doc.look) ?? {};
  const crowded = useFrame(isCrowded);
  return (
    <>
      <Slider
        label="Trails"
        unit="s"
        range={[0, 2]}
        step={0.05}
        limits={[0, SHOW_LIMITS.trailSeconds]}
        value={trails}
        onPreview={(value) => editor.preview(withLook('trails', value))}
      />
      <Slider
        label="Glow"
        range={[0, 1]}
        step={0.05}
        value={glow}
        onPreview={(value) => editor.preview(withLook('glow', value))}
      />
      <Toggle
        label="Colour by speed"
        on={colorBySpeed}
        onChange={(on) => editor.commit(withLook('colorBySpeed', on))}
      />
      {crowded && <p class="muted">Only the first {TRAILED_BALLS} balls leave trails.</p>}
    </>
  );
}

export function Background(): JSX.Element {
  return (
    <Palette
      swatches={BACKGROUNDS}
      value={useApp(({ doc }) => doc.look?.background)}
      anyLabel="Any background"
      onPreview={(color) => editor.preview(withLook('background', color))}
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
