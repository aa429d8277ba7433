import { FLOAT_ZERO, norm } from '../../geometry/vec.ts';
import type { PairRule } from '../../scene/rules.ts';
import { SETTING_NAMES } from '../../scene/setting-names.ts';
import type { Settings } from '../../scene/types.ts';

/** The scene's settings, as the hot loops read them. */
export class Environment {
  settings: Settings = { gravity: [0, 0], ballCollisions: true };
  gravityX = FLOAT_ZERO;
  gravityY = FLOAT_ZERO;
  gravity = FLOAT_ZERO;
  ballCollisions = true;
  airDensity = FLOAT_ZERO;
  airViscosity = FLOAT_ZERO;
  tableFriction = FLOAT_ZERO;
  /** Any of those three slows the balls. */
  hasDrag = false;
  /** What acts when two balls hit each other, if anything does. */
  pairRules: readonly PairRule[] | null = null;

  get isSwept(): boolean {
    return (this.settings.method ?? 'swept') === 'swept';
  }

  configure(settings: Settings): void {
    const { gravity, ballCollisions, ballRules } = settings;
    const given = Object.keys(SETTING_NAMES).filter(
      (key) => Reflect.get(settings, key) !== undefined,
    );
    this.settings = Object.fromEntries(
      given.map((key) => [key, Reflect.get(settings, key)]),
    ) as Settings;
    this.pairRules = ballRules?.onHit?.length ? ballRules.onHit : null;
    [this.gravityX, this.gravityY] = gravity;
    this.gravity = norm(...gravity);
    this.ballCollisions = ballCollisions;
    this.airDensity = settings.air?.density ?? 0;
    this.airViscosity = settings.air?.viscosity ?? 0;
    this.tableFriction = settings.tableFriction ?? 0;
    this.hasDrag = this.airDensity + this.airViscosity + this.tableFriction > 0;
  }
}
