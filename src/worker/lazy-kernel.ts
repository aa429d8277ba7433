import { kernel } from '../engine/simulation.ts';

/** The first view has too few balls to need the kernel. A run gives the same bits before it arrives, or if it never does. */
export function loadKernelWhenNeeded(): void {
  kernel.code = (): null => {
    kernel.code = (): null => null;
    import('../engine/base/kernel-bytes.ts').then(
      ({ KERNEL_HEX }) => {
        kernel.code = (): string => KERNEL_HEX;
      },
      () => {},
    );
    return null;
  };
}
