/* What machines, sound, looks and video add to the page. */

import { Clapperboard, Presentation, Volume2 } from 'lucide-preact';
import { createPortal, type FunctionComponent, type JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Shape } from '../../geometry/shapes.ts';
import type { Picture } from '../../render/renderer.ts';
import { DEFAULT_VIDEO } from '../../scene/show.ts';
import type { State } from '../../store/state.ts';
import { desk, sim, store, useApp } from '../app.ts';
import { attempt } from '../attempt.ts';
import type { Command } from '../commands.ts';
import { toggleSound } from './sound/switch.tsx';
import { frameOf } from './video/framing.ts';

type Mode = NonNullable<State['studio']>;

const MODES: Readonly<Record<Mode, () => Promise<FunctionComponent>>> = {
  filming: async () => (await import('./video/VideoPanel.tsx')).VideoPanel,
  presenting: async () => (await import('./Presenter.tsx')).Presenter,
};

function toggleMode(mode: Mode): void {
  store.setState(({ studio }) => ({ studio: studio === mode ? null : mode }));
}

export const STUDIO_COMMANDS = {
  exportVideo: {
    label: 'Export video',
    icon: Clapperboard,
    keys: ['Shift+V'],
    run: () => store.setState({ studio: 'filming' }),
  },
  present: {
    label: 'Present',
    icon: Presentation,
    keys: ['Shift+P'],
    run: () => toggleMode('presenting'),
  },
  sound: { label: 'Sound on or off', icon: Volume2, keys: ['S'], passive: true, run: toggleSound },
} satisfies Record<string, Command>;

/** Shown in the menu after the exports. */
export const STUDIO_MENU: readonly (keyof typeof STUDIO_COMMANDS)[] = [
  'exportVideo',
  'present',
  'sound',
];

export function Studio(): JSX.Element | null {
  const mode = useApp((state) => state.studio);
  const trailSeconds = useApp(({ doc }) => doc.look?.trails ?? 0);
  const [loaded, setLoaded] = useState<Partial<Record<Mode, FunctionComponent>>>({});
  useLayoutEffect(() => sim.watch({ trailSeconds }), [trailSeconds]);
  useLayoutEffect(() => {
    if (!mode || loaded[mode]) return;
    attempt(async () => {
      const Body = await MODES[mode]();
      setLoaded((before) => ({ ...before, [mode]: Body }));
    }).then((hasLoaded) => hasLoaded || store.setState({ studio: null }));
  }, [mode]);
  const Body = mode && loaded[mode];
  return Body ? createPortal(<Body />, document.body) : null;
}

function frameGuide({ doc }: Picture): Shape[] {
  const { min, max } = frameOf(doc, (doc.video ?? DEFAULT_VIDEO).shape, desk.measureNote);
  return [
    { kind: 'rectangle', from: min, to: max, dashed: true },
    {
      kind: 'label',
      at: [min[0], max[1]],
      text: 'Video',
      color: 'accent',
      align: 'left',
      offset: [4, 14],
    },
  ];
}

/** Has the last word on a picture of the scene, before the editor's own marks are added. */
export function dressPicture(picture: Picture): Picture {
  const { studio, showsFrame } = store.getState();
  if (studio) return { ...picture, grid: false, scaleHint: null };
  if (!showsFrame) return picture;
  return { ...picture, overlays: [...(picture.overlays ?? []), ...frameGuide(picture)] };
}
