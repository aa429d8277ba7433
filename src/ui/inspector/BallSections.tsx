import type { JSX } from 'preact';
import {
  BALL_KEYS,
  BALL_SLIDERS,
  type BallKey,
  previewBallValue,
  sliderValue,
  targetEmitters,
} from '../../editor/ball-values.ts';
import { EMITTER_FIELDS } from '../../scene/kinds/emitter.ts';
import { editor, useApp } from '../app.ts';
import { Slider } from '../controls/Slider.tsx';
import { sliderOf } from './Fields.tsx';

/** The speed and the radius are always in view. */
const MATERIAL_KEYS = BALL_KEYS.filter((key) => key !== 'speed' && key !== 'radius');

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

export function BallMaterial(): JSX.Element {
  const ofEmitters = useApp((state) => targetEmitters(state).length > 0);
  return (
    <>
      {MATERIAL_KEYS.filter((key) => !ofEmitters || key in EMITTER_FIELDS).map((key) => (
        <BallSlider key={key} of={key} />
      ))}
    </>
  );
}
