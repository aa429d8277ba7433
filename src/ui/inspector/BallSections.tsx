import type { JSX } from 'preact';
import {
  BALL_SLIDERS,
  type BallKey,
  previewBallValue,
  sliderValue,
} from '../../editor/ball-values.ts';
import { editor, useApp } from '../app.ts';
import { Slider } from '../controls/Slider.tsx';
import { sliderOf } from './Fields.tsx';

export function BallSlider({ of: key }: { of: BallKey }): JSX.Element {
  const value = useApp((state) => sliderValue(state, key));
  return (
    <Slider
      {...sliderOf(BALL_SLIDERS[key])}
      value={value}
      onPreview={(wanted) => previewBallValue(editor, key, wanted)}
    />
  );
}
