import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { findBrowser } from '../scripts/browser.mjs';
import { deriveRelease, Host } from './host.ts';
import { LANE } from './main-flow.ts';
import { INK } from './picture.ts';
import { test as base, expect, Sandbox } from './sandbox.ts';

const FOLDER = '/class/7b/carom/';
const OFFER = 'A new version is ready';

const test = base.extend<{ host: Host }, { releases: { one: string; two: string } }>({
  releases: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures from this pattern
    async ({}, use, { config, project, workerIndex }) => {
      const derive = (name: string) =>
        deriveRelease(
          config.metadata.site,
          join(project.outputDir, `${name}-${workerIndex}`),
          name,
        );
      await use({ one: await derive('one'), two: await derive('two') });
    },
    { scope: 'worker' },
  ],
  host: async ({ releases }, use) => {
    const host = await new Host().start();
    host.sites.set(FOLDER, releases.one);
    await use(host);
    host.stop();
  },
});

test.use({ serviceWorkers: 'allow' });

async function visit(page: Page, address: string) {
  const app = await new Sandbox(page).visit(address);
  await app.button('Pause').click();
  return app;
}

/** Waits until the page's own folder is served from the browser's copy. */
async function stored(page: Page) {
  const worker = () => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL);
  await expect.poll(worker).toBe(new URL('sw.js', page.url()).href);
}

const copies = (page: Page) => page.evaluate(async () => (await caches.keys()).length);
const comeOnline = (page: Page) => page.evaluate(() => dispatchEvent(new Event('online')));

/** Leaves only the service worker's copy: no host, and nothing in the browser's ordinary cache. */
async function cutOff(host: Host, page: Page) {
  host.down = true;
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

const openExample = (page: Page) => page.evaluate(() => location.assign('#example=gas'));

/** Both a script that is loaded late and an example must be those of this release. */
async function expectRelease(app: Sandbox, name: string) {
  await app.button('Share').click();
  await expect(app.page.getByRole('dialog')).toHaveAccessibleName(`Share in ${name}`);
  await app.button('Close').click();
  await openExample(app.page);
  await expect(app.page).toHaveTitle(`Example of ${name} · Carom`);
}

test('after one visit every file is there offline, and the page works @webgl', async ({
  page,
  host,
}, info) => {
  const whole = await deriveRelease(
    info.config.metadata.site,
    info.outputPath('site'),
    'one',
    true,
  );
  host.sites.set(FOLDER, whole);
  const app = await visit(page, host.url(FOLDER));
  await stored(page);
  await app.saved();
  await expect(page.getByText(OFFER)).toBeHidden();
  await cutOff(host, page);
  await page.goto('about:blank');
  await app.visit(host.url(`${FOLDER}?from=a-worksheet`));
  await expect.poll(() => app.read('Collisions')).toBeGreaterThan(0);
  await app.button('Pause').click();
  await expect.poll(async () => (await app.picture()).extent(INK).area).toBeGreaterThan(0);

  const paths = (await readdir(whole, { recursive: true })).filter(
    (path) => path.includes('.') && path !== 'sw.js',
  );
  const sizes = await page.evaluate(
    (all) => Promise.all(all.map(async (path) => (await (await fetch(path)).blob()).size)),
    paths,
  );
  const files = await Promise.all(paths.map((path) => readFile(join(whole, path))));
  expect(sizes).toEqual(files.map(({ length }) => length));

  await app.open(LANE);
  const { hash } = new URL(await app.link());
  await expectRelease(app, 'one');
  await app.visit(host.url(`${FOLDER}player.html?a#example=gas`));
  await expect(page).toHaveTitle('Example of one · Carom');
  await app.visit(host.url(`${FOLDER}player.html${hash}`));
  await app.runFor(0.1);
});

test('the browser finds the site fit to install', async ({ playwright, host }) => {
  // The headless shell installs nothing, and so finds no fault with any site.
  const whole = await playwright.chromium.launch({
    executablePath: findBrowser(),
    channel: 'chromium',
  });
  const page = await whole.newPage();
  await visit(page, host.url(FOLDER));
  const browser = await page.context().newCDPSession(page);
  const { errors, manifest } = await browser.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: host.url(FOLDER), scope: host.url(FOLDER) });
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  // A test's profile is a private one, in which nothing can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  await whole.close();
});

test('nothing is stored until the first view is drawn, and nothing is fetched twice @webgl', async ({
  page,
  host,
}) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  host.rewrite = async (path, body) => (path.includes('painter') ? held.then(() => body) : body);
  const app = await new Sandbox(page).visit(host.url(FOLDER));
  await app.runFor(4);
  await app.button('Pause').click();
  expect(host.asked.filter((path) => path.endsWith('sw.js'))).toEqual([]);
  release();
  await stored(page);
  const assets = host.asked.filter((path) => path.includes('/assets/'));
  expect(assets).toEqual([...new Set(assets)]);
});

test('an update keeps the work, and each tab keeps its own version until it reloads', async ({
  page,
  context,
  host,
  releases,
}) => {
  const app = await visit(page, host.url(FOLDER));
  await stored(page);
  const other = await visit(await context.newPage(), host.url(FOLDER));
  await other.menu('Clear');
  await other.drag([500, 300], [700, 300]);
  const before = await app.saved();

  await app.menu('Export video');
  await app.type('Duration (s)', '60');
  await app.button('Export').click();
  host.sites.set(FOLDER, releases.two);
  await comeOnline(page);
  await expect(other.page.getByText(OFFER)).toBeVisible();
  // The offer waits for the video, which a reload would end.
  await expect(page.getByText(OFFER)).toBeHidden();
  await app.button('Cancel').click();
  await app.button('Close').click();
  await expect(page.getByText(OFFER)).toBeVisible();
  await cutOff(host, page);

  await app.drag([500, 400], [700, 400]);
  await Promise.all([page.waitForEvent('load'), app.button('Reload').click()]);
  await app.button('Pause').click();
  expect((await app.saved()).walls).toHaveLength(before.walls.length + 1);
  await expectRelease(app, 'two');
  // By the time that the new page has greeted its worker, unused copies are being deleted.
  await page.waitForFunction(() => navigator.serviceWorker.onmessage !== null);
  await expect(page.getByText(OFFER)).toBeHidden();

  await other.button('Later').click();
  await expect(other.button('Undo')).toBeEnabled();
  expect((await other.saved()).walls).toHaveLength(1);
  await expectRelease(other, 'one');
  expect(await copies(page)).toBe(2);
  await other.page.reload();
  await expectRelease(other, 'two');
  await expect.poll(() => copies(page)).toBe(1);
});

for (const late of ['examples/gas.json', 'player.html']) {
  test(`a release whose ${late} is still the old one is not taken`, async ({
    page,
    host,
    releases,
  }) => {
    const app = await visit(page, host.url(FOLDER));
    await stored(page);
    host.sites.set(FOLDER, releases.two);
    host.rewrite = (path, body) => (path === late ? readFile(join(releases.one, path)) : body);
    const outcome = await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing as ServiceWorker;
      await new Promise((changed) => worker.addEventListener('statechange', changed));
      return worker.state;
    });
    expect(outcome).toBe('redundant');
    host.down = true;
    await page.reload();
    await app.button('Pause').click();
    await expectRelease(app, 'one');

    // The upload ends, on a host that also adds its own script to every page.
    host.rewrite = (path, body) => (path.endsWith('.html') ? `${body}<script></script>` : body);
    host.down = false;
    await comeOnline(page);
    await expect(page.getByText(OFFER)).toBeVisible();
  });
}

test('a page that is replaced during its first visit gets nothing of the new version', async ({
  page,
  host,
  releases,
}) => {
  host.rewrite = (path, body) => {
    if (path !== 'sw.js') return body;
    host.sites.set(FOLDER, releases.two);
    return readFile(join(releases.two, path));
  };
  const app = await visit(page, host.url(FOLDER));
  await expect(page.getByText(OFFER)).toBeVisible();
  await openExample(page);
  await expect(page.getByRole('alert')).toContainText('could not be fetched');
  await Promise.all([page.waitForEvent('load'), app.button('Reload').click()]);
  await expectRelease(app, 'two');
});

test('Reload refuses while work cannot be saved', async ({ page, host, releases }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('no room', 'QuotaExceededError');
    };
  });
  const app = await visit(page, host.url(FOLDER));
  await stored(page);
  await app.drag([500, 400], [700, 400]);
  host.sites.set(FOLDER, releases.two);
  await comeOnline(page);
  await app.button('Reload').click();
  await expect(page.getByText('would lose your work')).toBeVisible();
  await expect(app.button('Undo')).toBeEnabled();
});

test('copies at the root and in a folder of one host keep apart', async ({
  page,
  host,
  releases,
}) => {
  host.sites.clear();
  host.sites.set('/', releases.one).set('/next/', releases.two);
  for (const folder of host.sites.keys()) {
    await visit(page, host.url(folder));
    await stored(page);
  }
  await cutOff(host, page);
  await expectRelease(await visit(page, host.url('/')), 'one');
  await expectRelease(await visit(page, host.url('/next/')), 'two');
});
