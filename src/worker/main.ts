import type { Instruments } from './equipment.ts';
import { loadKernelWhenNeeded } from './lazy-kernel.ts';
import type { Report } from './protocol.ts';
import { Session } from './session.ts';
import { type Packet, Wire } from './wire.ts';

let instruments: Instruments | null = null;
let isFetching = false;

async function fetchInstruments(): Promise<void> {
  isFetching = true;
  try {
    instruments = await import('./instruments.ts');
    wake();
  } catch {
    self.postMessage({
      type: 'failure',
      message: 'a part of it could not be loaded',
    } satisfies Report);
  }
}

loadKernelWhenNeeded();
const wire = new Wire();
const session = new Session({
  post: (report, transfer) => self.postMessage(report, { transfer }),
  now: () => performance.now(),
  instruments(): Instruments | null {
    if (!isFetching) fetchInstruments();
    return instruments;
  },
});

// A message to itself lets waiting commands in between slices, without the 4 ms that a nested
// timer would idle.
const { port1: alarm, port2: bell } = new MessageChannel();
let isAwake = false;

function wake(): void {
  if (isAwake) return;
  isAwake = true;
  bell.postMessage(null);
}

alarm.onmessage = (): void => {
  isAwake = false;
  if (session.work()) wake();
};

self.onmessage = ({ data }: MessageEvent<Packet>): void => {
  session.receive(wire.unpack(data));
  if (data.command.type !== 'recycle') wake();
};
