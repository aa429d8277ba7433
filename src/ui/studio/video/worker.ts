/* The thread that makes videos. It answers one request, and is ended by whoever asked. */

import { encode, findFormats } from './encode.ts';
import type { Reply, Request } from './protocol.ts';

function reply(message: Reply): void {
  postMessage(message);
}

addEventListener('message', async ({ data: request }: MessageEvent<Request>) => {
  try {
    const result = await (request.type === 'formats'
      ? findFormats(request.video)
      : encode(request.order, (frames) => reply({ type: 'progress', frames })));
    reply({ type: 'done', result });
  } catch (error) {
    reply({ type: 'failure', message: error instanceof Error ? error.message : String(error) });
  }
});
