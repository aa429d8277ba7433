/** Input that cannot be a scene. Its message is one plain line, fit to show as it is. */
export class SceneError extends Error {
  override readonly name = 'SceneError';
  /** What is wrong. */
  readonly problem: string;
  /** Where, such as `balls[3].radius` or `line 2, column 7`. Empty if it is the input as a whole. */
  readonly place: string;

  constructor(problem: string, place = '') {
    super(place ? `${place}: ${problem}` : problem);
    this.problem = problem;
    this.place = place;
  }
}

/**
 * The same error as seen from the field that holds it. Places are put together on the way out,
 * so that checking a good scene builds no strings.
 */
export function inside(parent: string, error: SceneError): SceneError {
  const joint = error.place === '' || error.place.startsWith('[') ? '' : '.';
  return new SceneError(error.problem, parent + joint + error.place);
}

const LONGEST_QUOTE = 40;

/** Users' text for a message: short, on one line, and without codes that a terminal would obey. */
export function quote(text: string): string {
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return JSON.stringify(short).replace(
    /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu,
    (hidden) => `\\u${hidden.codePointAt(0)?.toString(16).padStart(4, '0')}`,
  );
}

/** 200000 as "200,000". */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Such as "1 ball" and "2,000 balls". */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** The place of the character at `offset`, counted from 1 as editors do. */
export function lineAndColumn(text: string, offset: number): string {
  let line = 1;
  let lineStart = 0;
  for (let at = 0; at < offset; at++) {
    if (text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n')) {
      line++;
      lineStart = at + 1;
    }
  }
  return `line ${line}, column ${offset - lineStart + 1}`;
}
