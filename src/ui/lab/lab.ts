/* The state of explaining and measuring, kept in step with the scene and with the worker. */

import { selected } from '../../editor/actions.ts';
import { byId } from '../../editor/objects.ts';
import { countedFrom, type Energy } from '../../measure/energy.ts';
import type { Followed } from '../../replay/rows.ts';
import type { Doc, Id } from '../../scene/doc.ts';
import { MOST_FOLLOWED, type Plot } from '../../scene/lesson.ts';
import { FIRST_MADE_ID } from '../../scene/machines.ts';
import { createLabStore, type Lab, labFor, withSetUp } from '../../store/lab.ts';
import { showingOf } from '../../store/showing.ts';
import type { State } from '../../store/state.ts';
import type { Frame } from '../../worker/frame.ts';
import type { Measuring } from '../../worker/gauges.ts';
import type { Watch } from '../../worker/protocol.ts';
import type { Flashing } from '../../worker/stroboscope.ts';
import { chooseTool, refresh, sim, store } from '../app.ts';
import { useStore } from '../use-store.ts';

/** Odd, so that a gas of one speed, a third of the way along, does not sit on an edge. */
const HISTOGRAM_BINS = 25;

export const lab = createLabStore();

export function useLab<T>(select: (state: Lab) => T): T {
  return useStore(lab, select);
}

/** What Save and Share hold: every edit, also after a rewind, and the open panel's set-up. */
export function docToKeep(): Doc {
  return withSetUp(store.getState().history.committed, lab.getState());
}

/** The ball that is selected, if it is the only one. */
export function soleBall(state: State): Id | undefined {
  const { balls } = selected(state);
  return balls.length === 1 ? balls[0].id : undefined;
}

export function showsLens({ tab, overlays }: Lab): boolean {
  return tab !== null && tab !== 'race' && overlays.includes('lens');
}

/** The ball that the lens and the plots of one ball follow. */
export function followedBall({ balls, emitters }: Doc, { ball }: Lab): Followed | undefined {
  const makesBalls = Boolean(emitters?.length);
  if (ball !== null && (ball < FIRST_MADE_ID ? byId(balls).has(ball) : makesBalls)) return ball;
  return balls[0]?.id ?? (makesBalls ? 'oldest' : undefined);
}

/** The balls that plots, the table and a crowd's strobe follow. */
export function followedBalls(doc: Doc, state: Lab): readonly Followed[] {
  const chosen = state.balls.filter((id) => byId(doc.balls).has(id));
  const one = followedBall(doc, state);
  return chosen.length > 0 || one === undefined ? chosen : [one];
}

/** The chosen walls that still exist. None stands for all. */
export function gaugedWalls({ walls }: Doc, chosen: readonly Id[]): readonly Id[] {
  return chosen.filter((id) => byId(walls).has(id));
}

/** A gas's paths run from ball to ball, and a billiard's from wall to wall. */
export function isGas({ ballCollisions, balls, emitters }: Doc): boolean {
  return ballCollisions && (balls.length > 1 || Boolean(emitters?.length));
}

export function plotsBalls(plot: Plot): boolean {
  return ['position', 'velocity', 'speed', 'acceleration'].includes(plot);
}

function flashingOf(doc: Doc, state: Lab): Flashing | null {
  const { tab, plots, overlays, interval } = state;
  const hasTable = tab === 'measure' && plots.includes('table');
  const hasStrobe = overlays.includes('strobe');
  if (!hasTable && !hasStrobe) return null;
  return { interval, balls: followedBalls(doc, state), hasTable, hasStrobe };
}

function measuringOf(doc: Doc, state: Lab): Measuring {
  const { plots, region } = state;
  const chosen = gaugedWalls(doc, state.walls);
  return {
    ...(plots.some(plotsBalls) && { balls: followedBalls(doc, state) }),
    ...(plots.includes('pressure') && { walls: chosen.length > 0 ? chosen : 'all' }),
    ...(region && { region }),
    ...(plots.includes('freePath') && { freePath: isGas(doc) ? 'balls' : 'any impact' }),
    ...(plots.includes('histogram') && { histogram: { bins: HISTOGRAM_BINS } }),
  };
}

/** Whether this scene's plots have been shown. From then on they record, also out of sight. */
let isRecording = false;

/** Until it is asked for, nothing is gathered, and it costs the run nothing. */
function watchOf({ doc, history }: State, state: Lab): Partial<Watch> {
  const { tab, overlays, bounces } = state;
  const isFollowing = overlays.some((name) =>
    name === 'lens' ? tab !== null : ['path', 'considered', 'forces'].includes(name),
  );
  return {
    ...showingOf(doc, overlays),
    ball: isFollowing ? (followedBall(doc, state) ?? null) : null,
    forces: overlays.includes('forces'),
    bounces: overlays.includes('path') ? bounces : 0,
    // By the latest document, or a rewind past an edit would change what is measured.
    measure: isRecording ? measuringOf(history.committed, state) : null,
    flashing: flashingOf(history.committed, state),
  };
}

const sent = new Map<string, string>();

function tellWorker(): void {
  isRecording ||= lab.getState().tab === 'measure';
  const changes = Object.entries(watchOf(store.getState(), lab.getState())).filter(
    ([key, value]) => {
      const [before, now] = [sent.get(key), JSON.stringify(value)];
      sent.set(key, now);
      return before !== now;
    },
  );
  if (changes.length > 0) sim.watch(Object.fromEntries(changes));
}

function startLesson({ lesson }: Doc): void {
  const wasHeldByLesson = isHeldByLesson;
  isRecording = false;
  lab.setState(labFor(lesson));
  isHeldByLesson = Boolean(lesson?.paused);
  if (isHeldByLesson) sim.pause();
  else if (lesson || wasHeldByLesson) sim.play();
  // The lens is made for dragging its ball about.
  if (lesson?.overlays?.includes('lens')) chooseTool('select');
  refresh();
}

/** Whether the open scene paused the run, which the next should then not inherit. */
let isHeldByLesson = false;

/** A crowd that is selected is there to be edited, and leaves the plots as they are. */
function followSelection(state: State): void {
  const { balls } = selected(state);
  if (balls.length === 1) lab.setState({ ball: balls[0].id, balls: [] });
  else if (balls.length > 1 && balls.length <= MOST_FOLLOWED) {
    lab.setState({ balls: balls.map(({ id }) => id) });
  }
}

/** The frame's energy, with heights counted from where the user has put their zero. */
export function energyIn({ energy, startWeight }: Frame): Energy {
  return countedFrom({ zeroHeight: lab.getState().zeroHeight, startWeight }, energy);
}

/** Of the run in which the collision on show was played. */
let stopRevision: number | undefined;

/** An edit at a stop ends it, or has the collision played again with the new values. */
function followStop({ stop: now }: Frame): void {
  const { stop, searching, impact } = lab.getState();
  const isSame = now?.revision === stopRevision && now?.time === stop?.time;
  stopRevision = now?.revision;
  if (!stop || searching || isSame) return;
  lab.setState({ stop: now, impact: impact < (now?.impacts.length ?? 0) ? impact : 0 });
}

export function connectLab(): void {
  store.subscribe((state, before) => {
    const isNew = state.opened !== before.opened;
    if (isNew) startLesson(state.doc);
    else if (state.selection !== before.selection) followSelection(state);
    if (state.doc !== before.doc || state.history !== before.history) tellWorker();
  });
  lab.subscribe(({ rate }, before) => {
    if (rate !== before.rate) sim.setRate(rate);
    tellWorker();
  });
  sim.onFrame(followStop);
  tellWorker();
}
