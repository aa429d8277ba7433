import type { Contact } from '../../src/editor/input.ts';
import { Input } from '../../src/editor/input.ts';
import type { ToolName } from '../../src/editor/tools/index.ts';
import { Simulation } from '../../src/engine/simulation.ts';
import type { Vec2 } from '../../src/geometry/vec.ts';
import { toScreen } from '../../src/geometry/view.ts';
import { checkScene } from '../../src/scene/check.ts';
import type { Doc } from '../../src/scene/doc.ts';
import type { Edit } from '../../src/scene/edit.ts';
import type { SceneInput } from '../../src/scene/input.ts';
import type { ArcWall, PolylineWall } from '../../src/scene/types.ts';
import { Editor } from '../../src/store/editor.ts';
import { DEFAULT_PREFERENCES } from '../../src/store/preferences.ts';
import type { Run } from '../../src/store/run-link.ts';
import { createAppStore } from '../../src/store/state.ts';

/** The real engine, without the worker between. */
class DirectRun implements Run {
  playing = false;
  edits: Edit[] = [];
  simulation!: Simulation;

  get frame() {
    const { simulation } = this;
    return {
      time: simulation.time,
      balls: simulation.readBalls(),
      wallPoses: simulation.readWallPoses(),
      brokenWalls: simulation.readBrokenWalls(),
    };
  }

  load(doc: Doc) {
    this.simulation = new Simulation(doc);
  }

  apply(edit: Edit) {
    this.edits.push(edit);
    this.simulation.apply(edit);
  }

  amend() {}

  async present() {
    return structuredClone(this.frame);
  }

  async presentDoc() {
    return this.simulation.toDoc();
  }
}

type Extra = Partial<Contact>;

/** 100 pixels to the metre, with the origin in the middle. */
export const CAMERA = { center: [0, 0], scale: 100, width: 2000, height: 2000 } as const;

/** A mouse that is driven in metres. */
export function handOn(editor: Editor, input: Input) {
  let time = 0;
  const contact = (at: Vec2, extra: Extra = {}): Contact => {
    time += 500;
    const plain = { id: 1, device: 'mouse', shift: false, alt: false, mod: false } as const;
    return { ...plain, pixel: toScreen(editor.camera, at), time, ...extra };
  };
  const down = (at: Vec2, extra?: Extra) => input.down(contact(at, extra));
  const move = (at: Vec2, extra?: Extra) => input.move(contact(at, extra));
  const up = (at: Vec2, extra?: Extra) => input.up(contact(at, extra));
  const stroke = (path: readonly Vec2[], extra?: Extra) => {
    down(path[0], extra);
    for (const at of path.slice(1)) move(at, extra);
    up(path[path.length - 1], extra);
  };

  return {
    down,
    move,
    up,
    stroke,
    click: (at: Vec2, extra?: Extra) => stroke([at], extra),
    drag: (from: Vec2, to: Vec2, extra?: Extra) =>
      stroke([from, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2], to], extra),
  };
}

export function testEditor(scene: Partial<SceneInput> = {}, tool: ToolName = 'wall') {
  const store = createAppStore(DEFAULT_PREFERENCES);
  const run = new DirectRun();
  const editor = new Editor(store, run, ({ text, size }) => [(text.length * size) / 2, size]);
  editor.open(checkScene(scene));
  editor.setCamera(CAMERA);
  const input = new Input(editor);
  input.useTool(tool);

  return {
    store,
    run,
    editor,
    input,
    ...handOn(editor, input),
    advance: (seconds: number) => run.simulation.runTo(run.simulation.time + seconds),
    running: () => run.simulation.toDoc(),
    points: (index = 0) => (editor.doc.walls[index] as PolylineWall).points,
    arc: (index = 0) => (editor.doc.walls[index] as ArcWall).arc,
    undoSteps: () => store.getState().history.past.length,
    messages: () => store.getState().messages.map(({ text }) => text),
    labels: () => input.overlay().flatMap((shape) => (shape.kind === 'label' ? [shape.text] : [])),
  };
}

/** Rounds away the last bits that a trip through pixels costs. */
export function rounded<T>(value: T): T {
  return JSON.parse(
    JSON.stringify(value, (_, part) => (typeof part === 'number' ? Number(part.toFixed(9)) : part)),
  );
}

/** Points from their coordinates in a row. */
export function path(...coordinates: number[]): Vec2[] {
  return coordinates.flatMap((x, i): Vec2[] => (i % 2 ? [] : [[x, coordinates[i + 1]]]));
}
