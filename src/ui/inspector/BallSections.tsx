import type { JSX } from 'preact';
import { type BallKey, previewBallValue, sliderValue } from '../../editor/ball-values.ts';
import { BALL_ROWS } from '../../editor/quantities.ts';
import { editor, useApp } from '../app.ts';
import { Slider } from '../controls/Slider.tsx';
import { Quantities, useSelected } from './Quantities.tsx';
import { BALL_SLIDERS } from './sliders.ts';

export function BallSlider({ of: key }: { of: BallKey }): JSX.Element {
  const value = useApp((state) => sliderValue(state, key));
  return (
    <Slider
      {...BALL_SLIDERS[key]}
      value={value}
      onPreview={(wanted) => previewBallValue(editor, key, wanted)}
    />
  );
}

export function BallMaterial(): JSX.Element {
  return (
    <>
      <BallSlider of="restitution" />
      <BallSlider of="friction" />
      <BallSlider of="mass" />
    </>
  );
}

export function BallStart(): JSX.Element {
  return <Quantities kind="balls" objects={useSelected().balls} rows={BALL_ROWS} />;
}
