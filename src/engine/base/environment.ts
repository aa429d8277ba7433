import { norm } from '../../geometry/vec.ts';
import type { Settings } from '../../scene/types.ts';

/** The scene's settings, as the hot loops read them. */
export class Environment {
  settings: Settings = { gravity: [0, 0], ballCollisions: true };
  gravityX = 0;
  gravityY = 0;
  gravity = 0;
  ballCollisions = true;

  get isSwept(): boolean {
    return (this.settings.method ?? 'swept') === 'swept';
  }

  configure({ gravity, ballCollisions, method, substeps, seed }: Settings): void {
    this.settings = {
      gravity,
      ballCollisions,
      ...(method !== undefined && { method }),
      ...(substeps !== undefined && { substeps }),
      ...(seed !== undefined && { seed }),
    };
    [this.gravityX, this.gravityY] = gravity;
    this.gravity = norm(...gravity);
    this.ballCollisions = ballCollisions;
  }
}
