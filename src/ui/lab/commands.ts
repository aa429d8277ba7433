import {
  ChartLine,
  Columns3,
  createLucideIcon,
  LayoutGrid,
  ScanSearch,
  StepBack,
} from 'lucide-preact';
import { formatNumber } from '../../editor/numbers.ts';
import type { Tab } from '../../scene/lesson.ts';
import { switched } from '../../store/lab.ts';
import { editor, sim, store } from '../app.ts';
import type { Command } from '../commands.ts';
import { lab, soleBall } from './lab.ts';

/** A ball that flies up against a wall. The usual icons for skipping are too like Step's. */
const HitRight = createLucideIcon('hit-right', [
  ['circle', { cx: '15.5', cy: '12', r: '4.5', fill: 'currentColor', key: 'ball' }],
  ['path', { d: 'M21 4v16M3 8l4 4-4 4', key: 'wall' }],
]);
const HitLeft = createLucideIcon('hit-left', [
  ['circle', { cx: '8.5', cy: '12', r: '4.5', fill: 'currentColor', key: 'ball' }],
  ['path', { d: 'M3 4v16M21 8l-4 4 4 4', key: 'wall' }],
]);

export const RATES = [0.001, 0.01, 0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8, 16];

/** Counts searches, as one that is overtaken answers after the next has begun. */
let searches = 0;

async function stopAtCollision(direction: 'next' | 'previous'): Promise<void> {
  const search = ++searches;
  const [ball, from] = [soleBall(store.getState()), sim.frame?.time ?? 0];
  lab.setState({ searching: true, tab: 'explain' });
  const result = await sim.findCollision(direction, ball);
  if (search !== searches) return;
  if (result.outcome === 'found') {
    lab.setState({ searching: false, stop: result, impact: 0 });
    return;
  }
  const { stop } = lab.getState();
  lab.setState({ searching: false, stop: stop?.time === sim.frame?.time ? stop : null });
  if (result.outcome === 'cancelled') return;
  const span = formatNumber(result.searchedTo - from);
  const when = direction === 'next' ? `in the next ${span} s` : 'before this moment';
  editor.say(`No collision${ball === undefined ? '' : ' of the selected ball'} ${when}.`);
}

export function showTab(tab: Tab): void {
  lab.setState({ tab });
}

function explain(): void {
  const { tab, overlays } = lab.getState();
  lab.setState({ tab: 'explain', overlays: tab ? overlays : switched(overlays, 'lens', true) });
}

function changeRate(way: 1 | -1): void {
  const { rate } = lab.getState();
  const next = way > 0 ? RATES.find((to) => to > rate) : RATES.findLast((to) => to < rate);
  if (next) lab.setState({ rate: next });
}

export const LAB_COMMANDS = {
  stepBack: {
    label: 'Step back',
    icon: StepBack,
    keys: [','],
    repeats: true,
    run: () => sim.stepBack(),
  },
  nextCollision: {
    label: 'Next collision',
    icon: HitRight,
    keys: [']'],
    run: () => stopAtCollision('next'),
  },
  previousCollision: {
    label: 'Previous collision',
    icon: HitLeft,
    keys: ['['],
    run: () => stopAtCollision('previous'),
  },
  slower: { label: 'Play slower', keys: ['<'], passive: true, run: () => changeRate(-1) },
  faster: { label: 'Play faster', keys: ['>'], passive: true, run: () => changeRate(1) },
  explain: { label: 'Explain', icon: ScanSearch, keys: ['X'], run: explain },
  measure: { label: 'Measure', icon: ChartLine, keys: ['I'], run: () => showTab('measure') },
  race: { label: 'Method race', icon: Columns3, run: () => showTab('race') },
  examples: {
    label: 'Examples',
    icon: LayoutGrid,
    run: () => store.setState({ dialog: 'examples' }),
  },
} satisfies Record<string, Command>;
