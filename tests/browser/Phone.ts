import { setTimeout } from 'node:timers/promises';
import { test as base, expect, type Page } from '@playwright/test';
import { decodeSave, type GameState } from '../../assets/scripts/rules';
import { SLOT_A, SLOT_B, START } from '../screen/saves';

const DOUBLE_TAP_GAP_MS = 80;

/** Runs in the page. Finds nodes as a person does: by what is showing. A path may skip levels: 'HUD/Gold'. */
function installFinder() {
  const below = (node) =>
    node.children
      .filter((child) => child.activeInHierarchy && child.name !== 'Wings')
      .flatMap((child) => [child, ...below(child)]);
  const find = (path) => {
    const scene = window.cc?.director?.getScene();
    let nodes = scene ? [scene] : [];
    for (const name of path.split('/')) nodes = nodes.flatMap(below).filter((node) => node.name === name);
    return nodes;
  };
  // A fighter keeps as many signs as it has had statuses at once.
  const count = (node) => (node.name === 'Statuses' ? 1 : node.children.reduce((sum, child) => sum + count(child), 1));
  Object.assign(window, { findShown: find, countNodes: () => count(window.cc.director.getScene()) });
}

/** The game in a browser, known only through `cc.director`, so that any host can be tested. */
export class Phone {
  private now = START;

  constructor(readonly page: Page) {}

  /** The wall clock stands still until the test moves it; frames keep coming. */
  async open(storage = new Map<string, string>()) {
    await this.page.addInitScript(installFinder);
    await this.page.addInitScript((start) => {
      Date.now = () => Number(sessionStorage.getItem('now') ?? start);
    }, START);
    await this.page.addInitScript(
      (entries) => {
        if (localStorage.length === 0) for (const [key, value] of entries) localStorage.setItem(key, value);
      },
      [...storage],
    );
    await this.page.goto('');
    await this.waitFor('HUD');
  }

  /** Closes the page, lets time pass, and opens it again. */
  async reopenAfter(ms: number) {
    await this.page.addInitScript((now) => sessionStorage.setItem('now', String(now)), (this.now += ms));
    await this.page.reload();
    await this.waitFor('HUD');
  }

  /** Watches for a span of the game's time. */
  async watch(ms: number, frames = 5) {
    await this.page.evaluate((now) => sessionStorage.setItem('now', String(now)), (this.now += ms));
    await this.frames(frames);
  }

  async frames(count: number) {
    await this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  async waitFor(path: string) {
    await this.page.waitForFunction((wanted) => window.findShown(wanted).length > 0, path, { timeout: 60_000 });
    await this.frames(2);
  }

  count(path: string): Promise<number> {
    return this.page.evaluate((wanted) => window.findShown(wanted).length, path);
  }

  countNodes(): Promise<number> {
    return this.page.evaluate(() => window.countNodes());
  }

  texts(path: string): Promise<string[]> {
    return this.page.evaluate(
      (wanted) =>
        window
          .findShown(wanted)
          .map((node) => (node.getComponent('cc.Label') ?? node.getComponent('cc.RichText')).string),
      path,
    );
  }

  pictures(path: string): Promise<string[]> {
    return this.page.evaluate(
      (wanted) => window.findShown(wanted).map((node) => node.getComponent('cc.Sprite').spriteFrame?.name),
      path,
    );
  }

  /** The state as it was last saved. */
  async saved(): Promise<GameState> {
    const slots = await this.page.evaluate(
      (keys) => keys.map((key) => localStorage.getItem(key) ?? ''),
      [SLOT_A, SLOT_B],
    );
    return slots.flatMap((text) => decodeSave(text).save ?? []).sort((a, b) => b.serial - a.serial)[0].state;
  }

  async text(path: string): Promise<string | undefined> {
    return (await this.texts(path))[0];
  }

  /** The middle of a node, in the page's pixels. */
  async centreOf(path: string, index = 0): Promise<{ x: number; y: number }> {
    await this.waitFor(path);
    return this.page.evaluate(
      ([wanted, at]) => {
        const node = window.findShown(wanted)[at];
        const { width, height, anchorX, anchorY } = node.getComponent('cc.UITransform');
        const scale = innerWidth / window.cc.view.getVisibleSize().width;
        const x = node.worldPosition.x + (0.5 - anchorX) * width * node.worldScale.x;
        const y = node.worldPosition.y + (0.5 - anchorY) * height * node.worldScale.y;
        return { x: x * scale, y: innerHeight - y * scale };
      },
      [path, index] as const,
    );
  }

  /** Looks at the screen for long enough that the next tap is a deliberate one. */
  async takeAim() {
    await this.page.waitForFunction(() => window.cc.director.getScene()?.getComponentInChildren('TapClock').isSettled);
  }

  async tap(path: string, index = 0) {
    const { x, y } = await this.aimAt(path, index);
    await this.page.touchscreen.tap(x, y);
    await this.frames(3);
  }

  /** As with a real finger, the second tap does not wait for the page to have taken the first. */
  async doubleTap(path: string) {
    const point = await this.aimAt(path);
    const browser = await this.page.context().newCDPSession(this.page);
    const tap = () => [
      browser.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] }),
      browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
    ];
    const first = tap();
    await setTimeout(DOUBLE_TAP_GAP_MS);
    await Promise.all([...first, ...tap()]);
    await this.frames(3);
  }

  async drag(from: string, to: string) {
    const [start, end] = [await this.aimAt(from), await this.centreOf(to)];
    const browser = await this.page.context().newCDPSession(this.page);
    await browser.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [start] });
    await browser.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [end] });
    await this.frames(2);
    await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await this.frames(3);
  }

  private async aimAt(path: string, index = 0) {
    await this.waitFor(path);
    await this.takeAim();
    return this.centreOf(path, index);
  }
}

/** Fails any test during which the console shows an error, or the game asks another host for something. */
export const test = base.extend<{ phone: Phone }>({
  phone: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
    page.on('request', (request) => {
      const { protocol, origin } = new URL(request.url());
      if (protocol.startsWith('http') && origin !== new URL(baseURL ?? '').origin) faults.push(`asked ${origin}`);
    });
    await use(new Phone(page));
    expect(faults).toEqual([]);
  },
});
