import { expect, test } from '@playwright/test';
import { encodeLink } from '../src/formats/link.ts';
import { checkScene } from '../src/scene/check.ts';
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

    // Both workers fetch more of their code for these.
    const balls = Array.from({ length: 5003 }, (_, i) => ({ position: [i, 5], radius: 0.25 }));
    const large = checkScene({ name: 'Large', balls });
    await webKit.run(`location.hash = '${encodeLink(large)}'`);
    await expect.poll(() => webKit.send('title')).toBe('Large · Carom');
    await webKit.click('Pause');
    expect((await saved(webKit)).balls).toEqual(large.balls);
    await webKit.run(`
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(['x,y\\n0,0\\n1,1'], 'points.csv'));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));`);
    await webKit.click('Close');
    await webKit.run(`location.hash = '#example=wall-tip'`);
    await expect.poll(() => webKit.middleOf('Agrees')).not.toBeNull();

    expect(await webKit.run(`${await busyScript()}; return busy.busyHash()`)).toBe(PINNED_HASH);
  });
});
