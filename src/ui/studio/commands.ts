import { Clapperboard, Presentation, Volume2 } from 'lucide-preact';
import { store } from '../app.ts';
import type { Command } from '../commands.ts';
import { toggleSound } from './sound/switch.tsx';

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
    run: () =>
      store.setState(({ studio }) => ({ studio: studio === 'presenting' ? null : 'presenting' })),
  },
  sound: { label: 'Sound on or off', icon: Volume2, keys: ['S'], passive: true, run: toggleSound },
} satisfies Record<string, Command>;
