import { quote, SceneError } from '../../scene/error.ts';
import type { Scene } from '../../scene/types.ts';
import { ofThisBuild } from '../offline/build.ts';

export interface Example {
  readonly id: string;
  readonly topic: string;
  readonly title: string;
  /** Its lesson's note, which a search looks through too. */
  readonly about?: string;
  readonly file: string;
  readonly thumbnail: string;
}

export function exampleAddress(file: string): string {
  return ofThisBuild(`examples/${file}`);
}

/** A connection that hangs is a failure after this long. */
const PATIENCE_MS = 15_000;

async function fetchText(file: string): Promise<string> {
  const response = await fetch(exampleAddress(file), { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(`the examples could not be fetched (${response.status})`);
  return response.text();
}

export async function listExamples(): Promise<readonly Example[]> {
  const { examples } = JSON.parse(await fetchText('index.json'));
  if (!examples?.length) throw new Error('the list of examples is empty');
  return examples;
}

export async function loadExample(id: string): Promise<Scene> {
  const [examples, { parseScene }] = await Promise.all([
    listExamples(),
    import('../../scene/parse.ts'),
  ]);
  const example = examples.find((each) => each.id === id);
  if (!example) throw new SceneError(`there is no example called ${quote(id)}`);
  return parseScene(await fetchText(example.file));
}
