import { region } from './common.ts';
import { record, refined } from './description/compounds.ts';
import { check, mustBe } from './description/faults.ts';
import {
  type Checked,
  defaulted,
  type Field,
  optional,
  type Value,
  type Written,
} from './description/fields.ts';
import { references, rewrite } from './description/rewrite.ts';
import { oneOf, textUpTo, whole } from './description/values.ts';
import { inside, SceneError } from './error.ts';
import { type InputFor, KIND_NAMES, KINDS, type KindName, type ObjectOf } from './kinds/index.ts';
import { checkStiffness, lengthOf } from './kinds/link.ts';
import { checkPictureTotal } from './label.ts';
import { LESSON } from './lesson.ts';
import { LIMITS } from './limits.ts';
import { SETTINGS } from './settings.ts';
import { FOLLOW, LOOK, SOUND, VIDEO } from './show.ts';

const VERSION = 1;

const version = oneOf([VERSION], ({ input }) =>
  Number.isInteger(input) && Number(input) > VERSION
    ? `this scene is from a newer Carom (version ${input}; this one reads ${VERSION}). Update to open it`
    : mustBe(String(VERSION))({ input }),
);

export const HEADER = {
  format: defaulted(oneOf(['carom']), 'carom'),
  version: defaulted(version, VERSION),
};

type Lists = {
  readonly [Name in KindName]: Field<
    readonly ObjectOf<Name>[],
    readonly InputFor<Name>[],
    'optional'
  >;
};

export const LIST_FIELDS = Object.fromEntries(
  KIND_NAMES.map((name) => [name, optional<unknown, unknown>(KINDS[name].all)]),
) as Lists;

const FIELDS = {
  ...HEADER,
  name: optional(textUpTo(LIMITS.nameLength)),
  ...SETTINGS,
  ...LIST_FIELDS,
  walls: defaulted(KINDS.walls.all, []),
  balls: defaulted(KINDS.balls.all, []),
  view: optional(region, { about: 'What is fitted into the window at first, and into a video.' }),
  follow: optional(FOLLOW, { about: 'What the view moves with, on the page and in a video.' }),
  look: optional(LOOK),
  sound: optional(SOUND, { about: 'How it sounds once the visitor turns sound on.' }),
  video: optional(VIDEO),
  lesson: optional(LESSON, { about: 'What the scene opens with, and what it predicts.' }),
};

const FILE_FIELDS = {
  $schema: optional(textUpTo(LIMITS.noteLength), { about: 'For editors. Carom passes over it.' }),
  ...FIELDS,
};

/** A checked scene with its defaults filled in, ready for `JSON.stringify`. */
export interface Scene extends Checked<typeof FIELDS> {}

/** A scene as people write it, with everything that has a default left optional. */
export interface SceneInput extends Written<typeof FILE_FIELDS> {}

function checkReferences(scene: Scene): void {
  const among = (list: string, place: number): number => {
    const count = scene[list as KindName]?.length;
    if (!count) throw new SceneError(`the scene has no ${list}`);
    return check(whole(0, count - 1), place);
  };
  rewrite(SCENE, scene, references(among));
}

function checkLinks({ links = [], balls }: Scene): void {
  links.forEach((link, index) => {
    try {
      lengthOf(link, (ball) => balls[ball].position);
      checkStiffness(link, (ball) => balls[ball].mass);
    } catch (error) {
      throw error instanceof SceneError ? inside(`links[${index}]`, error) : error;
    }
  });
}

export const SCENE: Value<Scene, SceneInput> = refined(
  record(FILE_FIELDS),
  ({ $schema: _schema, ...scene }) => {
    checkReferences(scene);
    checkLinks(scene);
    checkPictureTotal(scene.balls);
    return scene;
  },
);
