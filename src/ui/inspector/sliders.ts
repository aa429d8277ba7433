import { BALL_RANGES, type BallKey } from '../../editor/ball-values.ts';
import type { WallStyle } from '../../editor/tool-defaults.ts';
import { WALL_FIELDS } from '../../scene/kinds/wall.ts';
import type { SliderShape } from '../controls/Slider.tsx';

const MATERIAL = {
  restitution: { label: 'Bounciness', range: [0, 1], step: 0.01 },
  friction: { label: 'Friction', range: [0, 1], step: 0.01, limits: BALL_RANGES.friction },
} as const;

export const BALL_SLIDERS: Readonly<Record<BallKey, SliderShape>> = {
  speed: { label: 'Speed', unit: 'm/s', range: [0.1, 1000], limits: BALL_RANGES.speed },
  radius: { label: 'Radius', unit: 'm', range: [0.01, 0.5], limits: BALL_RANGES.radius },
  mass: { label: 'Mass', unit: 'kg', range: [0.01, 1000], limits: BALL_RANGES.mass },
  ...MATERIAL,
};

export const WALL_SLIDERS: Readonly<Record<keyof WallStyle, SliderShape>> = {
  thickness: {
    label: 'Thickness',
    unit: 'm',
    range: [0, 1],
    step: 0.01,
    limits: WALL_FIELDS.thickness.limits,
  },
  ...MATERIAL,
};

export const WALL_KEYS = Object.keys(WALL_SLIDERS) as (keyof WallStyle)[];
