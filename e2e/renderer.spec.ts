import { fileURLToPath } from 'node:url';
import { expect, type Page, test } from '@playwright/test';
import { build, type InlineConfig, type PreviewServer, preview } from 'vite';
import { ball, box, scene } from '../bench/scenes.ts';
import { leanPixi } from '../scripts/lean-pixi-plugin.ts';
import type { Vec2 } from '../src/geometry/vec.ts';
import type { Picture } from '../src/render/renderer.ts';
import { THEMES } from '../src/render/theme.ts';
import { docFromScene } from '../src/scene/doc.ts';
import type { Ball, Wall } from '../src/scene/types.ts';
import type {} from './easel/easel.ts';

const { paper, ink, balls: palette } = THEMES.light;
const RED = '#ff0000';
const MATERIAL = { restitution: 1, friction: 0, thickness: 0 };

/** 400 by 300 pixels of bare paper, with `center` at pixel (200, 150). */
function pictureOf(walls: Wall[], balls: Ball[], center: Vec2 = [0, 0], scale = 100): Picture {
  const camera = { center, scale, width: 400, height: 300 };
  const doc = docFromScene(scene(walls, balls));
  return { camera, doc, theme: 'light', grid: false, scaleHint: null };
}

const BOWL = {
  ...MATERIAL,
  thickness: 0.2,
  arc: { center: [0, 0], radius: 1, from: Math.PI, to: 0 },
} as const;
const PLAIN = pictureOf([BOWL, box(1.5, 1)], [ball([-1, 1], 0.3), ball([0.5, 0.5], 0.2)]);
const EVERYTHING: Picture = {
  ...PLAIN,
  doc: { ...PLAIN.doc, notes: [{ id: 9, position: [-1.9, 0.6], size: 0.4, text: 'Carom' }] },
  grid: true,
  overlays: [
    { kind: 'arrow', from: [0, 0], to: [-1, 1.2], width: 3 },
    { kind: 'rectangle', from: [1, -1], to: [1.8, -0.2], fill: 1, color: 'green' },
    { kind: 'handle', at: [1, -1] },
  ],
};

let server: PreviewServer;

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures from this pattern
test.beforeAll(async ({}, { project, workerIndex }) => {
  const config = {
    root: fileURLToPath(new URL('easel', import.meta.url)),
    configFile: false,
    logLevel: 'warn',
    plugins: [leanPixi()],
    build: { outDir: `${project.outputDir}/easel-${workerIndex}`, emptyOutDir: true },
  } satisfies InlineConfig;
  await build(config);
  server = await preview({ ...config, preview: { port: 0 } });
});

test.afterAll(() => server.close());

async function open(page: Page, kind: string) {
  if (kind === 'canvas') {
    await page.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      Object.assign(HTMLCanvasElement.prototype, {
        getContext(this: HTMLCanvasElement, type: string) {
          return type === '2d' ? getContext.call(this, type) : null;
        },
      });
    });
  }
  await page.goto(server.resolvedUrls!.local[0]);
  await page.waitForFunction(() => window.easel);
  expect(await page.evaluate(() => window.easel.kind)).toBe(kind);
}

function colorsAt(page: Page, picture: Picture, ...pixels: Vec2[]) {
  return page.evaluate((args) => window.easel.colorsAt(...args), [picture, pixels] as [
    Picture,
    Vec2[],
  ]);
}

for (const kind of ['webgl', 'canvas']) {
  test.describe(`drawn by ${kind}`, { tag: '@webgl' }, () => {
    test.beforeEach(({ page }) => open(page, kind));

    test('a thick arc has its true width and round ends, and a ball its radius', async ({
      page,
    }) => {
      const across = await colorsAt(page, PLAIN, [200, 238], [200, 241], [200, 258], [200, 261]);
      expect(across).toEqual([paper, ink, ink, paper]);
      expect(await colorsAt(page, PLAIN, [100, 141], [91, 141])).toEqual([ink, paper]);
      expect(await colorsAt(page, PLAIN, [128, 50], [131, 50])).toEqual([palette[0], paper]);
    });

    test('a bulged wall looks like the arc that it is, near and far', async ({ page }) => {
      const points = [
        [-1, 0],
        [1, 0],
      ] as const;
      const bulged = { ...MATERIAL, thickness: 0.2, points, closed: false, bulges: [1] };
      for (const scale of [100, 1e6]) {
        const [a, b, bare] = [[BOWL], [bulged], []].map((walls) =>
          pictureOf(walls, [], [0.66, -0.88], scale),
        );
        const [unlikeArc, unlikeBare] = await page.evaluate(
          ([a, b, bare]) => [window.easel.difference(a, b), window.easel.difference(b, bare)],
          [a, b, bare],
        );
        expect(unlikeArc).toBe(0);
        expect(unlikeBare).toBeGreaterThan(5000);
      }
    });

    test('the smallest ball and a wall that is a point can be seen', async ({ page }) => {
      const point = { ...MATERIAL, points: [[1, 0]], closed: false } as const;
      const picture = pictureOf([point], [ball([0.005, -0.005], 1e-4, { color: RED })]);
      expect(await colorsAt(page, picture, [200, 150], [300, 150])).toEqual([0xff0000, ink]);
    });

    test('edges are sharp at a micrometre a pixel, 900 km from the origin', async ({ page }) => {
      const far = 900_000;
      const giant = ball([far, far - 1e4], 1e4, { color: RED });
      const ring = { ...MATERIAL, arc: { center: [far, far + 1e4 + 5e-5], radius: 1e4 } } as const;
      const picture = pictureOf([ring], [giant], [far, far], 1e6);
      const rows = [97, 99, 100, 102, 148, 151, 290].map((y): Vec2 => [333, y]);
      const colors = await colorsAt(page, picture, ...rows);
      expect(colors).toEqual([paper, ink, ink, paper, paper, 0xff0000, 0xff0000]);
    });

    test('a translucent line is no darker at its joints', async ({ page }) => {
      const points = Array.from({ length: 50 }, (_, i): Vec2 => [i / 50, 0]);
      const overlays = [{ kind: 'polyline', points, width: 12, opacity: 0.5 }] as const;
      const row = Array.from({ length: 80 }, (_, i): Vec2 => [210 + i, 152]);
      const colors = new Set(await colorsAt(page, { ...pictureOf([], []), overlays }, ...row));
      expect(colors.size).toBe(1);
      expect(colors).not.toContain(paper);
    });

    test('a glow fades with the distance from a ball or a wall, into the background', async ({
      page,
    }) => {
      const wall = {
        ...MATERIAL,
        points: [
          [1.5, -1],
          [1.5, 1],
        ],
        closed: false,
        color: RED,
      } as const;
      const plain = pictureOf([wall], [ball([0, 0], 0.2, { color: RED })]);
      const picture = { ...plain, doc: { ...plain.doc, look: { glow: 1, background: '#000000' } } };
      for (const columns of [
        [223, 240, 300],
        [353, 357, 370],
      ]) {
        const colors = await colorsAt(page, picture, ...columns.map((x): Vec2 => [x, 150]));
        const [near, far, beyond] = colors.map((color) => color >> 16);
        expect(near).toBeGreaterThan(1.5 * far);
        expect(far).toBeGreaterThan(10);
        expect(beyond).toBe(0);
      }
    });

    test('a note and a selected ball each leave their mark', async ({ page }) => {
      const changes = await page.evaluate(
        ([plain, doc]) => [
          window.easel.difference(plain, { ...plain, doc }),
          window.easel.difference(plain, { ...plain, selection: new Set([0]) }),
        ],
        [PLAIN, EVERYTHING.doc] as const,
      );
      for (const pixels of changes) expect(pixels).toBeGreaterThan(200);
    });
  });
}

test('a picture off the page looks like the one on it, as the parts change @webgl', async ({
  page,
}) => {
  await open(page, 'webgl');
  const label = { kind: 'label', text: 'Twin' } as const;
  const busier: Picture = {
    ...EVERYTHING,
    doc: { ...EVERYTHING.doc, drains: [{ id: 10, position: [1, 0.5], radius: 0.3 }] },
    overlays: [{ ...label, at: [0, 0] }, { ...label, at: [-1, -1] }, ...EVERYTHING.overlays!],
  };
  for (const [picture, resolution] of [
    [EVERYTHING, 1],
    [busier, 1],
    [busier, 2],
    [PLAIN, 1.5],
    [busier, 1.5],
    [EVERYTHING, 1],
  ] as const) {
    const pixels = await page.evaluate(
      ([picture, resolution]) =>
        window.easel.differenceOffPage(
          { ...picture, selection: new Set([0, 2, 9, 10]) },
          resolution,
        ),
      [picture, resolution] as const,
    );
    expect(pixels).toBeLessThan(30);
  }
});

test('a crowd of dots looks like the same balls drawn as discs @webgl', async ({ page }) => {
  await open(page, 'webgl');
  const balls = Array.from({ length: 6000 }, (_, i) =>
    ball(
      [0.5 * (i % 80), 0.5 * Math.floor(i / 80)],
      0.01 + 0.03 * (i % 7),
      i % 5 ? {} : { color: RED },
    ),
  );
  for (const scale of [10, 100]) {
    const whole = pictureOf([], balls, [17.3, 9.1], scale);
    const doc = { ...whole.doc, balls: whole.doc.balls.filter(({ id }) => id % 11 !== 3) };
    const [unlikeEmpty, unlikeDiscs] = await page.evaluate(
      // A glow, even one too faint to see, makes a disc of every ball.
      (crowd) => [
        window.easel.difference(crowd, { ...crowd, doc: { ...crowd.doc, balls: [] } }),
        window.easel.difference(crowd, { ...crowd, doc: { ...crowd.doc, look: { glow: 1e-9 } } }),
      ],
      { ...whole, doc },
    );
    expect(unlikeEmpty).toBeGreaterThan(10_000);
    expect(unlikeDiscs).toBe(0);
  }
});

test('the picture comes back by itself after a lost context @webgl', async ({ page }) => {
  await open(page, 'webgl');
  expect(await page.evaluate((all) => window.easel.differenceAfterLoss(all), EVERYTHING)).toBe(0);
});
