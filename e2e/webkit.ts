/* WebKit, the engine of Safari, driven through W3C WebDriver on a display of its own. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect } from '@playwright/test';
import { findOnPath } from '../scripts/browser.mjs';
import type { Vec2 } from '../src/geometry/vec.ts';

export const MISSING = ['WebKitWebDriver', 'xvfb-run'].filter((program) => !findOnPath(program));

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function request(url: string, body?: object, method = body ? 'POST' : 'GET') {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${value.error}: ${value.message}`);
  return value;
}

export class WebKit {
  private readonly session: string;

  constructor(session: string) {
    this.session = session;
  }

  send(command: string, body?: object) {
    return request(`${this.session}/${command}`, body);
  }

  /** Runs the body of a function in the page. A promise that it returns is awaited. */
  run(script: string) {
    return this.send('execute/sync', { script, args: [] });
  }

  /** Of the element with this accessible name, if it shows. */
  middleOf(name: string): Promise<Vec2 | null> {
    return this.run(`
      const element = document.querySelector('[aria-label="${name}"]');
      if (!element?.checkVisibility({ visibilityProperty: true })) return null;
      element.scrollIntoView({ block: 'nearest' });
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];`);
  }

  /** Presses the mouse at the first point, and lets go at the last. */
  drag(...points: Vec2[]) {
    const [first, ...rest] = points.map((point) => {
      const [x, y] = point.map(Math.round);
      return { type: 'pointerMove', x, y };
    });
    const actions = [
      first,
      { type: 'pointerDown', button: 0 },
      ...rest,
      { type: 'pointerUp', button: 0 },
    ];
    return this.send('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  }

  async click(name: string) {
    await expect.poll(() => this.middleOf(name), { message: name }).not.toBeNull();
    await this.drag((await this.middleOf(name))!);
  }
}

export async function withWebKit(use: (webKit: WebKit) => Promise<void>) {
  const port = await freePort();
  const command = ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`, '--host=127.0.0.1'];
  // In a process group of its own, so that the display and the browser end with it.
  const driver = spawn('xvfb-run', command, { detached: true, stdio: 'ignore' });
  try {
    const url = `http://127.0.0.1:${port}`;
    await expect(() => request(`${url}/status`)).toPass({ timeout: 60_000 });
    const { sessionId } = await request(`${url}/session`, { capabilities: {} });
    await use(new WebKit(`${url}/session/${sessionId}`));
    await request(`${url}/session/${sessionId}`, undefined, 'DELETE');
  } finally {
    process.kill(-driver.pid!);
  }
}
