import { createStore } from 'zustand/vanilla';
import { fit, viewOf } from '../../editor/camera.ts';
import type { Camera } from '../../geometry/view.ts';
import { createRenderer, type Renderer } from '../../render/renderer.ts';
import { noteSize } from '../../render/text.ts';
import type { ThemeName } from '../../render/theme.ts';
import { followingCamera } from '../../replay/follower.ts';
import { type Doc, docFromScene } from '../../scene/doc.ts';
import { SceneError } from '../../scene/error.ts';
import { showingOf } from '../../store/showing.ts';
import { SimulationClient } from '../../worker/client.ts';
import { applyPalette } from '../palette.ts';
import { openAudio } from '../studio/sound/audio-context.ts';
import type { PlayerOptions } from './address.ts';
import { sceneAt } from './source.ts';

export interface Status {
  readonly doc: Doc | null;
  /** What the visitor has asked for. Out of sight, the run waits all the same. */
  readonly playing: boolean;
  readonly time: number;
  readonly collisions: number;
  readonly slow: boolean;
  readonly sounding: boolean;
  /** Why there is no scene, or what the run has to say. */
  readonly message: string | null;
}

const MARGIN = { top: 14, right: 14, bottom: 14, left: 14 };
/** Figures that change faster than this cannot be read. */
const READING_MS = 100;

function messageFor(error: unknown, context: string): string {
  const reason = error instanceof Error ? error.message : String(error);
  if (!(error instanceof SceneError)) return `${context}: ${reason}`;
  return error.place ? `${context}: ${reason}` : reason[0].toUpperCase() + reason.slice(1);
}

/** Runs and draws one scene. It keeps nothing in the browser. */
export class Screening {
  readonly status = createStore<Status>(() => ({
    doc: null,
    playing: false,
    time: 0,
    collisions: 0,
    slow: false,
    sounding: false,
    message: null,
  }));
  private readonly options: PlayerOptions;
  private readonly sim = new SimulationClient();
  private readonly systemDark = matchMedia('(prefers-color-scheme: dark)');
  private theme: ThemeName = 'light';
  private renderer?: Renderer;
  private camera?: Camera;
  private sound?: AbortController;
  private inSight = false;
  private drawRequested = false;
  private readingTimer?: ReturnType<typeof setTimeout>;

  constructor(options: PlayerOptions) {
    this.options = options;
    this.chooseTheme();
    this.systemDark.addEventListener('change', () => this.chooseTheme());
    this.sim.onFrame(() => {
      this.requestDraw();
      if (this.sim.playing) this.readingTimer ??= setTimeout(() => this.read(), READING_MS);
      else this.read();
    });
    this.sim.onNotice(({ message }) => {
      this.status.setState({ message });
      if (this.inSight && !this.sim.playing) this.setPlaying(false);
    });
  }

  async start(canvas: HTMLCanvasElement, fragment: string): Promise<void> {
    try {
      const [scene, renderer] = await Promise.all([sceneAt(fragment), createRenderer(canvas)]);
      this.renderer = renderer;
      if (scene) this.show(docFromScene(scene), canvas);
    } catch (error) {
      this.status.setState({ message: messageFor(error, 'The scene did not load') });
    }
  }

  setPlaying(playing: boolean): void {
    this.status.setState({ playing });
    if (playing && this.inSight) this.sim.play();
    else this.sim.pause();
    this.read();
  }

  /** Call it inside a click, or the browser keeps the sound off. */
  async setSounding(sounding: boolean): Promise<void> {
    this.status.setState({ sounding });
    this.sound?.abort();
    if (!sounding) return;
    const sound = new AbortController();
    this.sound = sound;
    try {
      const context = openAudio(sound.signal);
      const { Speaker } = await import('../studio/sound/speaker.ts');
      if (sound.signal.aborted) return;
      const [speaker, doc] = [new Speaker(context), this.status.getState().doc as Doc];
      sound.signal.onabort = this.sim.onFrame((frame) => speaker.hear(frame, doc, this.sim.rate));
    } catch (error) {
      sound.abort();
      this.status.setState({ sounding: false, message: messageFor(error, 'There is no sound') });
    }
  }

  reset(): void {
    const { doc } = this.status.getState();
    if (doc) this.sim.load(doc);
    this.status.setState({ message: null });
  }

  private show(doc: Doc, canvas: HTMLCanvasElement): void {
    if (doc.name) document.title = `${doc.name} · Carom`;
    this.status.setState({ doc });
    this.sim.watch(showingOf(doc, doc.lesson?.overlays));
    this.sim.setRate(doc.lesson?.rate ?? 1);
    this.reset();
    const wantsStillness = matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.setPlaying(!(this.options.paused || doc.lesson?.paused || wantsStillness));

    const box = doc.view ?? viewOf(doc, noteSize);
    new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = canvas;
      const camera: Camera = { center: [0, 0], scale: 80, width, height };
      if (width > 0 && height > 0) this.camera = box ? fit(camera, box, MARGIN) : camera;
      this.requestDraw();
    }).observe(canvas);
    // An article may hold many players, and only those that are seen should cost anything.
    new IntersectionObserver((changes) => {
      this.inSight = changes[changes.length - 1].isIntersecting;
      this.setPlaying(this.status.getState().playing);
    }).observe(canvas);
  }

  private chooseTheme(): void {
    this.theme = this.options.theme ?? (this.systemDark.matches ? 'dark' : 'light');
    applyPalette(this.theme);
    this.requestDraw();
  }

  private read(): void {
    clearTimeout(this.readingTimer);
    this.readingTimer = undefined;
    const { time = 0, collisions = 0, slow = false } = this.sim.frame ?? {};
    this.status.setState({ time, collisions, slow: slow && this.sim.playing });
  }

  private requestDraw(): void {
    if (this.drawRequested) return;
    this.drawRequested = true;
    requestAnimationFrame(() => {
      this.drawRequested = false;
      const [{ theme }, { frame }, { doc }] = [this, this.sim, this.status.getState()];
      if (!doc || !this.camera) return;
      const camera = followingCamera(this.camera, frame?.focus, doc.follow);
      this.renderer?.draw({ camera, theme, doc, frame, grid: false, scaleHint: null });
    });
  }
}
