import { TAU } from '../geometry/vec.ts';
import {
  APPEARANCE,
  angle,
  appearance,
  friction,
  mass,
  radius,
  restitution,
  SURFACE,
} from './check-body.ts';
import {
  atMost,
  between,
  color,
  ifGiven,
  listOf,
  object,
  optional,
  point,
  required,
  tagOf,
  whole,
} from './fields.ts';
import { LIMITS } from './limits.ts';
import { type Drain, type Emitter, MACHINE_LIMITS, type Rule } from './machines.ts';

const RULES: Readonly<Record<Rule['action'], readonly string[]>> = {
  resize: ['factor'],
  speed: ['factor'],
  recolor: ['color'],
  split: ['factor'],
  remove: [],
  break: ['after'],
};

const SPRAY = ['direction', 'spread', 'speed', 'rate', 'delay', 'cap'];
const EMITTER = ['position', ...SPRAY, 'radius', 'mass', ...SURFACE];
const DRAIN = ['position', 'radius', ...APPEARANCE];

const factor = between(MACHINE_LIMITS.minFactor, MACHINE_LIMITS.maxFactor);
const rate = between(MACHINE_LIMITS.minRate, MACHINE_LIMITS.maxRate, 'a second');

export function checkRule(value: unknown): Rule {
  const action = tagOf(value, 'action', RULES);
  const fields = object(value, ['action', ...RULES[action]]);
  switch (action) {
    case 'resize':
    case 'speed':
      return { action, factor: required(fields, 'factor', factor) };
    case 'recolor':
      return { action, ...ifGiven(fields, 'color', color) };
    case 'split':
      // By default the two halves have the area of the whole.
      return { action, factor: optional(fields, 'factor', factor) ?? Math.SQRT1_2 };
    case 'remove':
      return { action };
    case 'break':
      return { action, after: optional(fields, 'after', whole(1, LIMITS.count)) ?? 1 };
  }
}

export function checkEmitter(value: unknown): Emitter {
  const fields = object(value, EMITTER);
  return {
    position: required(fields, 'position', point),
    direction: optional(fields, 'direction', angle) ?? -TAU / 4,
    spread: optional(fields, 'spread', between(0, TAU, 'rad')) ?? 0,
    speed: optional(fields, 'speed', between(0, LIMITS.speed, 'm/s')) ?? 1,
    rate: optional(fields, 'rate', rate) ?? 2,
    delay: optional(fields, 'delay', between(0, LIMITS.maxPeriod, 's')) ?? 0,
    cap: optional(fields, 'cap', whole(0, LIMITS.count)) ?? 100,
    radius: optional(fields, 'radius', radius) ?? 0.1,
    mass: optional(fields, 'mass', mass) ?? 1,
    restitution: optional(fields, 'restitution', restitution) ?? 1,
    friction: optional(fields, 'friction', friction) ?? 0,
    ...appearance(fields),
  };
}

export function checkDrain(value: unknown): Drain {
  const fields = object(value, DRAIN);
  return {
    position: required(fields, 'position', point),
    radius: required(fields, 'radius', radius),
    ...appearance(fields),
  };
}

export const checkRules = listOf(checkRule, atMost(MACHINE_LIMITS.rulesPerWall, 'rules'));
export const checkEmitters = listOf(checkEmitter, atMost(MACHINE_LIMITS.machines, 'emitters'));
export const checkDrains = listOf(checkDrain, atMost(MACHINE_LIMITS.machines, 'drains'));
