import type { Forces } from '../../engine/readout.ts';
import type { Shape, ThemeColor } from '../../geometry/shapes.ts';
import { add, norm, scale } from '../../geometry/vec.ts';
import type { Camera } from '../../geometry/view.ts';
import { FORCES } from '../../measure/motion.ts';
import type { Lens } from '../../worker/frame.ts';

export const FORCE_LOOKS: Readonly<Record<keyof Forces, { name: string; color: ThemeColor }>> = {
  weight: { name: 'Weight', color: 'accent' },
  normal: { name: 'Normal', color: 'green' },
  friction: { name: 'Friction', color: 'danger' },
  tension: { name: 'Tension', color: 'orange' },
  drag: { name: 'Drag', color: 'pink' },
};

/** In pixels: the arrow of the ball's weight, the longest of all, and the shortest that is drawn. */
const [WEIGHT, LONGEST, SHORTEST] = [70, 220, 1];

/**
 * Arrows that share one scale, so that they can be compared from moment to moment. It is set by
 * the ball's weight, and halved whenever an arrow would grow too long.
 */
export class ForceArrows {
  private of = '';
  /** Pixels to the newton. */
  private scale = Infinity;

  /** `run` tells one run from the next, which begins with a scale of its own. */
  shapes({ ball, position, forces }: Lens, camera: Camera, run: unknown): Shape[] {
    if (!forces) return [];
    const weight = norm(...forces.weight);
    const largest = Math.max(...FORCES.map((name) => norm(...forces[name])));
    if (largest === 0) return [];
    const of = [ball, weight, run].join();
    if (of !== this.of) [this.of, this.scale] = [of, WEIGHT / (weight || largest)];
    const halvings = Math.max(0, Math.ceil(Math.log2((largest * this.scale) / LONGEST)));
    const pixels = this.scale / 2 ** halvings;
    // The brief load of a landing does not shrink the arrows for the rest of the run.
    this.scale = weight > 0 ? Math.max(pixels, WEIGHT / weight / 2) : pixels;

    return FORCES.flatMap((name): Shape[] => {
      const [x, y] = forces[name];
      const size = norm(x, y);
      if (size * pixels < SHORTEST) return [];
      const to = add(position, scale([x, y], pixels / camera.scale));
      const { color, name: text } = FORCE_LOOKS[name];
      return [
        { kind: 'arrow', from: position, to, color, width: 2.5 },
        { kind: 'label', at: to, text, color, offset: [(34 * x) / size, (-14 * y) / size] },
      ];
    });
  }
}
