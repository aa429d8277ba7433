/* Scenes to film in which a rule changes what is in a ring. */

import { TAU } from '../../src/geometry/vec.ts';
import { caption, FRAME, NIGHT, neon, STEEL, WHITE } from './film-kit.ts';
import { DEGREE, DOWN, type Example, polar, region, round } from './kit.ts';

const twoForOne: Example = {
  id: 'two-for-one',
  pose: [16, 0.2],
  scene: (random) => ({
    name: 'Each escape spawns two',
    view: FRAME,
    gravity: [0, -6],
    ballCollisions: false,
    seed: Math.floor(1e6 * random()),
    walls: [
      {
        arc: { center: [0, 0], radius: 3.5, from: 0, to: round(285 * DEGREE) },
        thickness: 0.1,
        motion: { spin: 1.6 },
        color: WHITE,
      },
      {
        arc: { center: [0, 0], radius: 4.2 },
        color: STEEL,
        sensor: true,
        rules: [
          { action: 'count', counter: 'escapes' },
          { action: 'recolor' },
          { action: 'spawn', count: 2, speed: 7 },
          { action: 'remove' },
        ],
      },
    ],
    balls: [{ position: [0, 0], velocity: polar(7, TAU * random()), radius: 0.14, color: neon(0) }],
    notes: [caption('Balls: {balls}', 6.6, 1), caption('Escapes: {escapes}', 5.5, 0.6)],
    look: { background: NIGHT, trails: 0.2, glow: 0.5, impacts: 'none' },
    sound: { pitch: 'ball', volume: 0.6 },
    video: { seconds: 22 },
    lesson: {
      note: 'The outer ring is a sensor, which takes each ball that gets out and starts two in the middle. The more balls there are, the more get out, so their number grows exponentially.',
      try: 'Make the gap narrower, or let the balls hit each other.',
      predictions: [
        {
          label: 'Balls after 20 s',
          measure: { kind: 'count', region: FRAME },
          relation: 'above',
          value: 4,
          after: 20,
        },
      ],
    },
  }),
};

const shrinkingRing: Example = {
  id: 'shrinking-ring',
  pose: [5, 3],
  scene: () => ({
    name: 'Shrinking ring',
    view: FRAME,
    gravity: [0, -6],
    walls: [
      {
        arc: { center: [0, 0], radius: 4.2 },
        thickness: 0.12,
        color: WHITE,
        rules: [
          { action: 'resizeWall', factor: 0.975, limit: 0.8 },
          { action: 'recolor' },
          { action: 'recolorWall' },
          { action: 'count', counter: 'bounces' },
        ],
      },
    ],
    balls: [{ position: [-1, 1], velocity: [8, 4], radius: 0.3, color: neon(0) }],
    notes: [caption('Bounces: {bounces}', 6.6, 1)],
    look: { background: NIGHT, trails: 1.5, glow: 0.8, impacts: 'flash' },
    sound: { pitch: 'scale', voice: 'bell' },
    video: { seconds: 25 },
    lesson: {
      note: 'Each bounce takes 2.5% off the ring, until its radius is 0.8 m. The flights get shorter, so the ring shrinks ever faster.',
      try: 'Make the ring grow instead, and the ball with it.',
      predictions: [
        {
          label: 'Balls within 0.8 m of the middle',
          measure: { kind: 'count', region: region(-0.8, -0.8, 0.8, 0.8) },
          value: 1,
          after: 30,
        },
      ],
    },
  }),
};

const timeIsUp: Example = {
  id: 'freeze',
  pose: [39.7, 0.7],
  scene: (random) => ({
    name: 'Frozen when its time is up',
    view: FRAME,
    gravity: DOWN,
    seed: Math.floor(1e6 * random()),
    walls: [{ arc: { center: [0, 0], radius: 4.1 }, thickness: 0.12, color: WHITE }],
    balls: [{ position: [0, 3], velocity: [5, 0], radius: 0.35, restitution: 0.65, color: WHITE }],
    ballRules: {
      timer: 1.5,
      onTimer: [
        { action: 'spawn', position: [0, 3.2], speed: 4 },
        { action: 'count', counter: 'frozen' },
        { action: 'recolor' },
        { action: 'freeze' },
      ],
    },
    notes: [caption('Frozen: {frozen}', 6.6, 1), caption('Each ball has 1.5 s', 5.5, 0.6)],
    look: { background: NIGHT, trails: 0.6, glow: 0.6, impacts: 'ripple' },
    sound: { pitch: 'scale' },
    video: { seconds: 40 },
    lesson: {
      note: 'After 1.5 s each ball freezes where it is, and a new one starts at the top. The frozen ones are walls from then on, so each ball has more to hit than the last.',
      try: 'Shorten the timer, or cut a gap in the ring and see which ball finds it first.',
      predictions: [
        {
          label: 'Balls that still move',
          measure: { kind: 'count', region: FRAME },
          value: 1,
          after: 20,
        },
      ],
    },
  }),
};

export const RINGS = [twoForOne, shrinkingRing, timeIsUp];
