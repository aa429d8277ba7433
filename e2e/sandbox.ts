import { readFile } from 'node:fs/promises';
import { test as base, expect, type Page } from '@playwright/test';
import type { Vec2 } from '../src/geometry/vec.ts';
import type { SceneInput } from '../src/scene/input.ts';
import type { PolylineWall, Scene } from '../src/scene/types.ts';
import { ROUNDS } from '../tests/support/rounds.ts';
import { expectAccessible } from './axe.ts';
import { type Picture, pictureOf } from './picture.ts';
import { slowScreen } from './slow-screen.ts';

/** The page as a user meets it: by accessible names, by files, and by what the canvas shows. */
export class Sandbox {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  async visit(address = './') {
    await this.page.goto(address);
    await expect(this.button('Pause')).toBeVisible();
    return this;
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  slider(name: string) {
    return this.page.getByRole('slider', { name, exact: true });
  }

  tab(name: string) {
    return this.page.getByRole('tab', { name, exact: true });
  }

  figure(name: string) {
    return this.page.getByLabel(name, { exact: true });
  }

  async read(name: string) {
    return Number.parseFloat((await this.figure(name).textContent()) ?? '');
  }

  /** Waits until the run has gone on for this long. */
  async runFor(seconds: number) {
    const from = await this.read('Time');
    await expect.poll(() => this.read('Time')).toBeGreaterThan(from + seconds);
  }

  async type(name: string, text: string) {
    const field = this.page.getByRole('textbox', { name, exact: true });
    await field.fill(text);
    await field.press('Enter');
    await field.blur();
  }

  /** With a finger where the test has a touch screen, and else with the mouse. */
  async press(name: string) {
    await this.button(name).last()[(await this.hasTouch()) ? 'tap' : 'click']();
  }

  private hasTouch() {
    return this.page.evaluate(() => navigator.maxTouchPoints > 0);
  }

  async menu(name: string) {
    await this.press('Menu');
    await this.press(name);
  }

  /** On a phone some tools wait behind `More tools`. */
  async tool(name: string) {
    if (!(await this.button(name).isVisible())) await this.press('More tools');
    await this.press(name);
  }

  /** On a phone it is in the menu. */
  async share() {
    await ((await this.button('Share').isVisible()) ? this.press('Share') : this.menu('Share'));
  }

  async download(name: string, ask = () => this.menu(name)) {
    const arriving = this.page.waitForEvent('download');
    await ask();
    const file = await arriving;
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  }

  /** By its key where there is a keyboard, which is quicker than the menu. */
  async saved(): Promise<Scene> {
    const byKey = async () => {
      await expect(this.button('Menu')).toBeVisible();
      await this.page.keyboard.press('ControlOrMeta+s');
    };
    const { bytes } = await this.download('Save', (await this.hasTouch()) ? undefined : byKey);
    return JSON.parse(bytes.toString());
  }

  async choose(name: string, text: string, command = 'Open') {
    const choosing = this.page.waitForEvent('filechooser');
    await this.menu(command);
    await (await choosing).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  }

  /** Sets a test up, and so skips the menu. */
  async open(scene: Partial<SceneInput>, name = 'Test scene') {
    const buffer = Buffer.from(JSON.stringify({ format: 'carom', name, ...scene }));
    const file = { name: 'test.json', mimeType: 'text/plain', buffer };
    await this.page.locator('#file-input').setInputFiles(file);
    await expect(this.page).toHaveTitle(`${name} · Carom`);
  }

  async drop(name: string, text: string, [clientX, clientY]: Vec2) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, text]) => {
        const data = new DataTransfer();
        data.items.add(new File([text], name));
        return data;
      },
      [name, text],
    );
    await this.page
      .locator('canvas')
      .evaluate(
        (canvas, init) => canvas.dispatchEvent(new DragEvent('drop', { ...init, bubbles: true })),
        { dataTransfer, clientX, clientY },
      );
  }

  async drag(from: Vec2, to: Vec2, beforeRelease?: () => Promise<unknown>) {
    const { mouse } = this.page;
    await mouse.move(...from);
    await mouse.down();
    await mouse.move(...to, { steps: 4 });
    await beforeRelease?.();
    await mouse.up();
  }

  /** Steps a paused run on from time 0. */
  async stepTo(seconds: number) {
    for (let step = 0; step < 60 * seconds; step++) await this.page.keyboard.press('.');
    await expect(this.figure('Time')).toHaveText(`${seconds.toFixed(2)} s`);
  }

  /** Pauses at time 0. */
  async rewind() {
    await this.press('Pause');
    await this.press('Reset');
    await expect(this.figure('Time')).toHaveText('0.00 s');
  }

  async link() {
    await this.share();
    const link = await this.page.getByRole('textbox', { name: 'Link' }).inputValue();
    await this.press('Close');
    return link;
  }

  async example(title: string) {
    await this.press('Examples');
    await this.page.getByRole('link', { name: title, exact: true }).click();
    await expect(this.page).toHaveTitle(`${title} · Carom`);
  }

  expectAccessible() {
    return expectAccessible(this.page);
  }

  picture(): Promise<Picture> {
    return pictureOf(this.page);
  }
}

export function pointsOf(scene: Scene, index: number) {
  return (scene.walls.at(index) as PolylineWall).points;
}

/** Every test starts on a first visit, and fails if the page throws or logs an error. */
export const test = base.extend<{ app: Sandbox }>({
  context: async ({ context }, use) => {
    if (ROUNDS === 1) await context.addInitScript(slowScreen);
    await use(context);
  },
  app: async ({ page }, use) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(await new Sandbox(page).visit());
    expect(errors).toEqual([]);
  },
});

export { expect };
