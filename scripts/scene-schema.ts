/* The JSON Schema of a scene file, made from the description that checks scenes. */

import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import type { Plugin } from 'vite';
import type { Field, Value } from '../src/scene/description/fields.ts';
import { SCENE } from '../src/scene/scene.ts';

export const SCHEMA_FILE = 'scene.schema.json';

/** Adds what editors show for each field, walking the schema and the description side by side. */
function annotate(schema: JsonSchema, described: Value & Partial<Field>): void {
  const { about, unit, item, fields, variants } = described;
  const description = [about, unit && `Unit: ${unit}.`].filter(Boolean).join(' ');
  if (description) schema.description = description;
  if (described.default !== undefined) schema.default = described.default as JsonSchema['default'];
  if (item) annotate(schema.items as JsonSchema, item);
  for (const [key, field] of Object.entries(fields ?? {})) {
    annotate(schema.properties?.[key] as JsonSchema, field);
  }
  Object.values(variants?.options ?? {}).forEach((option, index) => {
    annotate(schema.oneOf?.[index] as JsonSchema, { schema: described.schema, fields: option });
  });
}

export function sceneSchema(): string {
  const { $schema, ...body } = toJsonSchema(SCENE.schema, {
    // The last schema of each pipe is the one that says most; those before it only word a fault.
    typeMode: 'output',
    ignoreActions: ['check', 'finite', 'raw_transform'],
  });
  annotate(body, SCENE);
  return `${JSON.stringify({ $schema, title: 'Carom scene', ...body }, null, 1)}\n`;
}

const ABOUT = /\babout:\s*(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"),?/g;

/** Puts it at the root of the site, built or served. Its help texts stay out of the page's code. */
export function schemaInSite(): Plugin {
  return {
    name: 'carom-scene-schema',
    transform: {
      filter: { id: /\/src\/scene\// },
      handler: (code) => code.replace(ABOUT, ''),
    },
    generateBundle(): void {
      this.emitFile({ type: 'asset', fileName: SCHEMA_FILE, source: sceneSchema() });
    },
    configureServer({ middlewares }): void {
      middlewares.use(`/${SCHEMA_FILE}`, (_, response) => {
        response.setHeader('Content-Type', 'application/json').end(sceneSchema());
      });
    },
  };
}
