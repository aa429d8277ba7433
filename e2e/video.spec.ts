import type { SceneInput } from '../src/scene/input.ts';
import { Film, HAS_FFMPEG } from './film.ts';
import { GREEN, RED } from './picture.ts';
import { expect, type Sandbox, test } from './sandbox.ts';

/** The ball meets the walls at 0.2 s and 0.6 s, and the first of them breaks. */
const RALLY = {
  view: { min: [-2, -2], max: [2, 2] },
  walls: [
    {
      points: [
        [1.25, -1],
        [1.25, 1],
      ],
      thickness: 0.1,
      color: '#00ff00',
      rules: [{ action: 'break' }],
    },
    {
      points: [
        [-1.2, -1],
        [-1.2, 1],
      ],
    },
  ],
  balls: [{ position: [0, 0], velocity: [5, 0], radius: 0.2, color: '#ff0000' }],
  sound: { voice: 'click' },
} satisfies Partial<SceneInput>;

const HAIL = {
  walls: [{ arc: { center: [0, 0], radius: 1 } }],
  ballCollisions: false,
  balls: Array.from({ length: 50 }, (_, n) => ({
    position: [0, 0] as const,
    velocity: [(40 + n) * Math.cos(n), (40 + n) * Math.sin(n)] as const,
    radius: 0.02,
  })),
} satisfies Partial<SceneInput>;

async function openPanel(app: Sandbox, scene: Partial<SceneInput>) {
  await app.open(scene);
  await app.rewind();
  await app.menu('Export video');
}

async function exported(app: Sandbox) {
  const arriving = app.page.waitForEvent('download', { timeout: 150_000 });
  await app.button('Export').click();
  const file = await arriving;
  return { name: file.suggestedFilename(), film: new Film(await file.path()) };
}

test.describe('read by ffmpeg', () => {
  test.skip(!HAS_FFMPEG, 'ffmpeg and ffprobe are not on PATH');

  const CASES = [
    { format: 'MP4', shape: 'Portrait', fps: 60, width: 1080, height: 1920 },
    { format: 'WebM', shape: 'Landscape', fps: 30, width: 1920, height: 1080 },
  ];
  for (const { format, shape, fps, width, height } of CASES) {
    test(`a ${shape} ${format} has every frame, and each sound within a frame of its impact`, async ({
      app,
    }) => {
      await openPanel(app, RALLY);
      await expect(app.button('Export')).toBeEnabled();
      test.skip((await app.button(format).count()) === 0, `this browser has no ${format} encoder`);
      for (const choice of [shape, `${fps} fps`, format]) await app.button(choice).click();
      await app.type('Duration (s)', '0.8');
      const { name, film } = await exported(app);

      expect(name).toBe(`Test scene.${format.toLowerCase()}`);
      expect(film.streams()).toMatchObject([
        { codec_type: 'video', width, height, nb_read_frames: `${0.8 * fps}` },
        { codec_type: 'audio' },
      ]);
      for (const [n, time] of film.frameTimes().entries()) expect(time).toBeCloseTo(n / fps, 2);
      const onsets = film.onsets();
      expect(onsets).toHaveLength(2);
      expect(Math.abs(onsets[0] - 0.2)).toBeLessThan(1 / fps);
      expect(Math.abs(onsets[1] - 0.6)).toBeLessThan(1 / fps);

      // 270 pixels to the metre. One frame's travel is more than 20 of them.
      const [before, after] = [film.frame(0.1 * fps), film.frame(0.6 * fps)];
      expect(Math.abs(before.extent(RED).center[0] - (width / 2 + 135))).toBeLessThan(3);
      expect(Math.abs(after.extent(RED).center[0] - (width / 2 - 270))).toBeLessThan(3);
      expect(before.extent(GREEN).area).toBeGreaterThan(10_000);
      expect(after.extent(GREEN).area).toBe(0);
    });
  }

  test('a video shows what the guide holds after the scene is dragged', async ({ app, page }) => {
    await openPanel(app, { ...RALLY, video: { shape: 'square', fps: 30, seconds: 0.1 } });
    await page.getByRole('checkbox', { name: 'With sound' }).uncheck();
    await app.drag([400, 300], [300, 380]);
    const guide = (await page.getByRole('region', { name: 'Video frame' }).boundingBox())!;
    const [x, y] = (await app.picture()).extent(RED).center;
    const { film } = await exported(app);
    const { center } = film.frame(0).extent(RED);
    expect(center[0] / 1080).toBeCloseTo((x - guide.x) / guide.width, 2);
    expect(center[1] / 1080).toBeCloseTo((y - guide.y) / guide.height, 2);
    expect(center[0]).toBeLessThan(400);
    expect(film.streams()).toHaveLength(1);
    await app.button('Close').click();
    expect((await app.saved()).view?.min[0]).toBeGreaterThan(-1.5);
  });

  test('a slow stretch of the run is filmed by a camera that follows the ball', async ({
    app,
    page,
  }) => {
    const video = { shape: 'square', fps: 30 } as const;
    await app.open({ ...RALLY, video, follow: { target: 'ball', ball: 0, smoothing: 0 } });
    await app.rewind();
    await app.stepTo(0.1);
    await app.menu('Export video');
    await app.button('Start at the time shown').click();
    await app.type('End (s)', '0.25');
    await app.type('Play rate (×)', '0.25');
    await expect(page.getByRole('textbox', { name: 'Duration' })).toHaveValue('0.6');
    const { film } = await exported(app);
    expect(film.frameTimes()).toHaveLength(18);
    expect(film.onsets()).toEqual([expect.closeTo(0.4, 1.5)]);
    // At 0.1 s + 5 / 120 s the ball is 13/24 m short of the wall's middle.
    const frame = film.frame(5);
    expect(Math.abs(frame.extent(RED).center[0] - 540)).toBeLessThan(3);
    expect(Math.abs(frame.extent(GREEN).center[0] - (540 + (270 * 13) / 24))).toBeLessThan(3);
  });

  test('more than a thousand hits a second do not clip the track', async ({ app }) => {
    const video = { shape: 'square', fps: 30, seconds: 0.7 } as const;
    await openPanel(app, { ...HAIL, video, sound: { voice: 'bell', volume: 1 } });
    const { film } = await exported(app);
    const peak = film.samples().reduce((most, value) => Math.max(most, Math.abs(value)), 0);
    expect(peak).toBeGreaterThan(0.2);
    expect(peak).toBeLessThan(1);
  });
});

test('an export lasts 10 s unless told otherwise, shows progress, and can be cancelled', async ({
  app,
  page,
}) => {
  let downloads = 0;
  page.on('download', () => downloads++);
  await app.menu('Export video');
  const dialog = page.getByRole('dialog', { name: 'Export video' });
  await expect(dialog.getByRole('textbox', { name: 'Duration' })).toHaveValue('10');
  // The first scene is as wide as the window.
  await expect(app.button('Landscape')).toHaveAttribute('aria-pressed', 'true');
  await app.button('Export').click();
  await expect(dialog).toContainText(/Frame [1-9]\d* of 600/);
  await expect(dialog.getByRole('progressbar')).toBeVisible();
  await app.button('Cancel').click();
  await expect(dialog).toContainText('Cancelled');
  await expect.poll(() => page.workers().length).toBe(1);
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  await expect(app.button('Wall')).toHaveAttribute('aria-pressed', 'true');
  await expect(app.button('Pause')).toBeVisible();
  expect(downloads).toBe(0);
});

test('a long video is written to a file while it is made, and Cancel removes it', async ({
  app,
  page,
}) => {
  const files = () =>
    page.evaluate(async () => {
      const root = await navigator.storage.getDirectory();
      const folder = await root.getDirectoryHandle('videos', { create: true });
      let count = 0;
      for await (const _ of folder) count++;
      return count;
    });
  await openPanel(app, { ...RALLY, video: { shape: 'square', seconds: 60 } });
  await app.button('Export').click();
  await expect.poll(files).toBe(1);
  await app.button('Cancel').click();
  await expect.poll(files).toBe(0);
});

test('an export survives a double click, Escape and another scene, and takes a duration without Enter', async ({
  app,
  page,
}) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await openPanel(app, RALLY);
  const duration = page.getByRole('textbox', { name: 'Duration' });
  await duration.fill('9999');
  await app.button('Export').click();
  await expect(duration).toHaveAttribute('aria-invalid', 'true');

  // The export lasts for as long as its worker is kept from loading.
  await page.route('**/assets/worker-*.js', (route) => held.then(() => route.continue()));
  await duration.fill('0.5');
  await app.button('Export').dblclick();
  await expect(page.getByText('Frame 0 of 30')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByText('Making the video')).toBeVisible();
  await app.open(HAIL, 'Another');
  const arriving = page.waitForEvent('download', { timeout: 150_000 });
  release();
  expect((await arriving).suggestedFilename()).toMatch(/^Test scene\./);
  await expect(page.getByText('Done: 30 frames')).toBeVisible();
});

test('a browser that cannot encode says so', async ({ app, page }) => {
  await page.evaluate(() => Reflect.deleteProperty(window, 'VideoEncoder'));
  await app.menu('Export video');
  await expect(page.getByRole('alert')).toContainText('cannot encode video');
  await expect(app.button('Export')).toBeDisabled();
});

declare global {
  interface Window {
    heard: { notes: number; peak: number; context?: BaseAudioContext };
  }
}

test('sound is off until asked for, and a hail of hits neither clips nor stalls it', async ({
  app,
  page,
}) => {
  // Counts the notes, and listens in on whatever reaches the loudspeaker.
  await page.evaluate(() => {
    window.heard = { notes: 0, peak: 0 };
    const { connect } = AudioNode.prototype;
    Object.assign(AudioNode.prototype, {
      connect(this: AudioNode, to: AudioNode) {
        if (this instanceof AudioBufferSourceNode) window.heard.notes++;
        if (to instanceof AudioDestinationNode) {
          const tap = new AnalyserNode(this.context, { fftSize: 32_768 });
          const samples = new Float32Array(tap.fftSize);
          Reflect.apply(connect, this, [tap]);
          window.heard.context = this.context;
          setInterval(() => {
            tap.getFloatTimeDomainData(samples);
            for (const value of samples)
              window.heard.peak = Math.max(window.heard.peak, Math.abs(value));
          }, 200);
        }
        return Reflect.apply(connect, this, [to]);
      },
    });
  });
  const heard = () =>
    page.evaluate(() => ({
      ...window.heard,
      context: window.heard.context?.state,
      seconds: window.heard.context?.currentTime ?? 0,
    }));
  await app.open({ ...HAIL, sound: { voice: 'bell', volume: 1 } });
  await app.runFor(0.3);
  expect((await heard()).notes).toBe(0);

  await app.button('Sound').click();
  await expect.poll(async () => (await heard()).notes).toBeGreaterThan(200);
  await app.runFor(1);
  await app.button('Pause').click();
  const collisions = Number((await app.figure('Collisions').textContent())?.replace(/\D/g, ''));
  expect(collisions / (await app.read('Time'))).toBeGreaterThan(1000);
  const { notes, peak, seconds } = await heard();
  expect(peak).toBeGreaterThan(0.2);
  expect(peak).toBeLessThan(0.9);
  expect(notes).toBeLessThan(24 + 60 * (seconds + 0.6));

  await app.button('Sound').click();
  await expect.poll(async () => (await heard()).context).toBe('closed');
});
