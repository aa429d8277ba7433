import type { Id } from '../../scene/doc.ts';
import type { Ball } from '../../scene/types.ts';

const KEYS = [
  'rollingResistance',
  'inertia',
  'dragCoefficient',
  'pitch',
  'locked',
  'label',
  'picture',
] as const;

type Key = (typeof KEYS)[number];
export type Passive = Pick<Ball, Key>;

/** The fields that a ball may leave out, as they were given. Most balls have none. */
export class PassiveFields {
  byId = new Map<Id, Passive>();

  /** `null` or `false` takes a field away. */
  change(id: Id, values: { readonly [Name in Key]?: Ball[Name] | null }): void {
    for (const key of KEYS) {
      const value = values[key];
      if (value === undefined) continue;
      const { [key]: _old, ...others } = this.byId.get(id) ?? {};
      this.byId.set(id, value === null || value === false ? others : { ...others, [key]: value });
    }
  }
}
