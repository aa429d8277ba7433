import { ChevronDown, SlidersHorizontal } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { selected } from '../../editor/actions.ts';
import { targetBalls, targetEmitters } from '../../editor/ball-values.ts';
import { counted } from '../../editor/numbers.ts';
import { NO_OBJECTS } from '../../editor/objects.ts';
import type { State } from '../../store/state.ts';
import { store, useApp } from '../app.ts';
import { Button } from '../controls/Button.tsx';
import { showsLens, useLab } from '../lab/lab.ts';
import { useCover } from '../shell/layout.ts';
import { SoundButton } from '../studio/sound/switch.tsx';
import { type Loader, useLazy } from '../use-lazy.ts';
import { PHONE, useMedia } from '../use-media.ts';
import { BallSlider } from './BallSections.tsx';
import { GravityButton } from './GravityButton.tsx';
import { SelectionBar } from './SelectionBar.tsx';
import { useGone } from './use-gone.ts';
import './Inspector.css';

/** Says which balls the sliders act on. */
function captionOf(state: State): string {
  const { length } = targetEmitters(state);
  if (length > 0) return `Balls from ${length === 1 ? 'the emitter' : counted(length, 'emitter')}`;
  const balls = targetBalls(state);
  if (balls.length === 0) return 'New balls';
  if (selected(state).balls.length > 0) return counted(balls.length, 'selected ball');
  return balls.length === 1 ? 'The ball' : `All ${counted(balls.length, 'ball')}`;
}

function Caption(): JSX.Element {
  const gone = useGone(
    useApp((state) => (targetEmitters(state).length > 0 ? NO_OBJECTS.balls : targetBalls(state))),
  );
  return <span class="muted">{useApp(captionOf) + gone}</span>;
}

/** Where details that came unasked would hide much of the scene, and move it under a finger. */
const COMPACT = `${PHONE}, (pointer: coarse)`;

/** Where the lens has no room between its panel and those details. */
const NARROW = '(max-width: 1100px)';

/** Whether the two sliders act on the selection, and so belong with it. */
function slidersApply(state: State): boolean {
  const { balls, emitters = [] } = selected(state);
  return state.selection.size === 0 || balls.length + emitters.length > 0;
}

const loadDetails: Loader<{ isCompact: boolean }> = async () =>
  (await import('./Details.tsx')).Details;

/** The two main sliders, which never move, and above them whatever applies just now. */
export function Inspector(): JSX.Element {
  const open = useApp((state) => state.settingsOpen);
  const opened = useApp((state) => state.opened);
  const isSelecting = useApp(({ selection }) => selection.size > 0);
  const hasLens = useLab(showsLens);
  const [isNarrow, isPhone] = [useMedia(NARROW), useMedia(PHONE)];
  const isCompact = useMedia(COMPACT) || (hasLens && isNarrow);
  const hasSliders = useApp(slidersApply) || !isCompact;
  const hasDetails = open || !isCompact || !(isSelecting || isPhone);
  // The first screen has no details, so they are fetched with the first step away from it.
  const isWanted = useApp(({ tool }) => tool !== 'wall') || open || isSelecting;
  const Details = useLazy(isWanted ? loadDetails : null, () =>
    store.setState({ settingsOpen: false }),
  );
  const stack = useRef<HTMLDivElement>(null);
  const manner = isCompact ? (open ? 'sheet' : 'float') : 'guest';
  useCover(stack, manner);
  return (
    <section class="inspector" aria-label="Inspector">
      <div class={`inspector-stack inspector-${manner}`} ref={stack}>
        <div class="inspector-main island" key={opened}>
          <div class="inspector-heading">
            {isCompact && isSelecting ? <SelectionBar /> : <Caption />}
            <GravityButton />
            <SoundButton />
            <Button
              label="Settings"
              icon={open ? ChevronDown : SlidersHorizontal}
              look="text"
              expanded={open}
              onClick={() => store.setState({ settingsOpen: !open })}
            />
          </div>
          {hasSliders && <BallSlider of="speed" />}
          {hasSliders && <BallSlider of="radius" />}
        </div>
        {hasDetails && Details && <Details key={`details ${opened}`} isCompact={isCompact} />}
      </div>
    </section>
  );
}
