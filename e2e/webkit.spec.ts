import { expect, test } from '@playwright/test';
import type { Scene } from '../src/scene/types.ts';
import { PINNED_HASH } from '../tests/engine/support/busy-scene.ts';
import { busyScript } from '../tests/engine/support/busy-script.ts';
import { MISSING, type WebKit, withWebKit } from './webkit.ts';

/** WebDriver cannot answer the browser's question where to save, so the file is read from its link. */
async function saved(webKit: WebKit): Promise<Scene> {
  await webKit.run(`
    window.file = new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = function () {
        resolve(fetch(this.href).then((response) => response.text()));
      };
    });`);
  await webKit.click('Menu');
  await webKit.click('Save');
  return JSON.parse(await webKit.run('return window.file'));
}

test('in WebKit the page runs, draws, keeps and saves, and the engine gives the same bits', async ({
  baseURL,
}) => {
  const reason = `The WebKit test is skipped for want of ${MISSING.join(' and ')} (Debian: webkit2gtk-driver, xvfb, xauth).`;
  if (MISSING.length > 0) console.warn(reason);
  test.skip(MISSING.length > 0, reason);

  await withWebKit(async (webKit) => {
    await webKit.send('url', { url: baseURL });
    const collisions = `return Number(document.querySelector('[aria-label=Collisions]')?.textContent)`;
    await expect.poll(() => webKit.run(collisions)).toBeGreaterThan(0);
    await webKit.click('Pause');
    const before = await saved(webKit);

    await webKit.drag([200, 200], [250, 220], [300, 240]);
    const drawn = await saved(webKit);
    expect(drawn.walls).toHaveLength(before.walls.length + 1);

    await webKit.send('refresh', {});
    await webKit.click('Pause');
    expect(await saved(webKit)).toEqual(drawn);

    expect(await webKit.run(`${await busyScript()}; return busy.busyHash()`)).toBe(PINNED_HASH);
  });
});
