import { Session } from './session.ts';
import { type Packet, Wire } from './wire.ts';

const wire = new Wire();
const session = new Session({
  post: (report, transfer) => self.postMessage(report, { transfer }),
  now: () => performance.now(),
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
