import { Input } from '../../src/editor/input.ts';
import { checkScene, type SceneInput } from '../../src/scene/check.ts';
import { docFromScene } from '../../src/scene/doc.ts';
import { Editor } from '../../src/store/editor.ts';
import { DEFAULT_PREFERENCES } from '../../src/store/preferences.ts';
import { createAppStore } from '../../src/store/state.ts';
import { CAMERA, handOn } from '../editor/harness.ts';
import { Rig } from '../worker/rig.ts';

/** The editor and the worker's session together, as in the page, with Select in hand. */
export function stage(scene: Partial<SceneInput> = {}) {
  const rig = new Rig(docFromScene(checkScene({})));
  const store = createAppStore(DEFAULT_PREFERENCES);
  const editor = new Editor(store, rig.client, () => [1, 1]);
  rig.client.onFrame(() => editor.followRun());
  editor.open(checkScene(scene));
  editor.setCamera(CAMERA);
  const input = new Input(editor);
  input.useTool('select');
  rig.settle();

  /** Lets the worker finish, and the page hear its answers. */
  async function settle() {
    for (let round = 0; round < 2; round++) {
      rig.settle();
      for (let turn = 0; turn < 4; turn++) await null;
    }
  }
  return {
    rig,
    store,
    editor,
    input,
    settle,
    ...handOn(editor, input),
    async seek(time: number) {
      rig.client.seek(time);
      await settle();
    },
    async running() {
      await settle();
      return rig.answer(rig.client.presentDoc());
    },
  };
}
