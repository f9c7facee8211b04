// The script that the APK adds to the page, with a fake of the activity behind it.
import { expect, type Page } from '@playwright/test';
import { wrapSite } from '../../tools/android/wrapperApk';
import { saveWith, SLOT_A, SLOT_B } from '../screen/saves';
import { gameSite, standIn, test } from '../shipping/hosting';

const SETTINGS = 'westward-idle.settings';
const save = (serial: number) => JSON.stringify({ serial });

/** Runs in the page. What it keeps is in `window.name`, which lasts through a reload and is no part of storage. */
function installBridge(atFirst) {
  window.name ||= JSON.stringify(atFirst);
  window.calls = [];
  const noted = (name) => [name, (...args) => void window.calls.push([name, ...args].join(' '))];
  window.android = {
    ...Object.fromEntries(['copyText', 'pick', 'writePicked', 'toast', 'quit'].map(noted)),
    kept: () => window.name,
    keep: (key, value) => (window.name = JSON.stringify({ ...JSON.parse(window.name), [key]: value ?? undefined })),
    readPicked: () => '存档',
    takeAnswer: () => {
      const { answer } = sessionStorage;
      delete sessionStorage.answer;
      return answer;
    },
  };
}

const back = (page: Page) =>
  page.evaluate("dispatchEvent(new Event('android-back', {cancelable: true})) && android.quit()");
const tell = (page: Page, answer: string) =>
  page.evaluate((how) => {
    sessionStorage.answer = how;
    dispatchEvent(new Event('android-answered'));
  }, answer);
/** Android has ended the app, so the answer is there before the page. */
const tellNextPage = async (page: Page, answer: string) => {
  await page.evaluate((how) => (sessionStorage.answer = how), answer);
  await page.reload();
};
const kept = (page: Page) => page.evaluate(() => JSON.parse(window.name));
const stored = (page: Page) => page.evaluate(() => ({ ...localStorage }));
const expectCalls = async (page: Page, ...calls: string[]) => {
  await expect.poll(() => page.evaluate(() => window.calls)).toEqual(calls);
  await page.evaluate(() => (window.calls = []));
};

test.use({ viewport: { width: 180, height: 320 } });

test('the game resumes from the copy, and its own buttons export, import, go back and quit', async ({
  host,
  page,
  phone,
}) => {
  const lastCall = () => page.evaluate(() => window.calls.at(-1));
  await host.publish(await wrapSite(await gameSite()));
  await page.addInitScript(installBridge, Object.fromEntries(saveWith({ gold: 1000, level: 7 })));
  await phone.open();
  expect(await phone.text('TrainingRow/Level')).toBe('Lv 7');

  await phone.tap('Settings');
  await phone.tap('Saves');
  await phone.tap('Copy');
  await expect.poll(lastCall).toMatch(/^copyText WestwardIdleV1\w+/);
  await phone.tap('Download');
  await expect.poll(lastCall).toContain('CREATE_DOCUMENT');
  await tell(page, 'picked');
  await expect.poll(() => page.evaluate(() => window.calls.at(-2))).toMatch(/^writePicked WestwardIdleV1\w+/);

  await page.evaluate((text) => void (window.android.readPicked = () => text), saveWith({ level: 9 }).get(SLOT_A));
  await phone.tap('SavesPopup/Open');
  await tell(page, 'picked');
  await phone.tap('Replace');
  await expect.poll(() => phone.text('TrainingRow/Level')).toBe('Lv 9');
  expect(await kept(page)).toEqual(await stored(page));

  // Back closes whatever popups are left, and then asks once before it quits.
  await expect.poll(() => back(page).then(lastCall), { intervals: [50] }).toBe('quit');
  expect(await phone.count('SettingsPopup')).toBe(0);
});

test.describe('the wrapper', () => {
  test.beforeEach(async ({ host, page }) => {
    await host.publish(await wrapSite(standIn()));
    await page.addInitScript(installBridge, {});
    await page.goto('');
  });

  test("copies the game's keys, and at the start takes whichever side has the newer save", async ({ page }) => {
    await page.evaluate(() => {
      for (const key of ['westward-idle.a', 'westward-idle.b', 'other']) localStorage.setItem(key, '1');
      sessionStorage.setItem('westward-idle.c', '1');
      localStorage.removeItem('westward-idle.a');
    });
    expect(await kept(page)).toEqual({ 'westward-idle.b': '1' });

    const older = { [SLOT_A]: save(9), [SLOT_B]: save(8), [SETTINGS]: 'old' };
    const newer = { [SLOT_A]: save(9), [SLOT_B]: save(10), [SETTINGS]: 'new' };
    for (const [storage, copy] of [
      [older, newer],
      [newer, older],
      [newer, {}],
      [{ ...older, [SLOT_B]: '{"serial":10,"sta' }, newer],
    ]) {
      await page.evaluate(
        ([entries, name]) => {
          localStorage.clear();
          Object.assign(localStorage, entries);
          window.name = name;
        },
        [storage, JSON.stringify(copy)] as const,
      );
      await page.reload();
      expect([await stored(page), await kept(page)]).toEqual([newer, newer]);
    }
  });

  test('turns back into Escape, quits on close or when no game listens, and copies text', async ({ page }) => {
    await page.evaluate(() => addEventListener('keydown', ({ code, target }) => calls.push(`${code} ${target.id}`)));
    await back(page);
    await page.evaluate(() => navigator.clipboard.writeText('存档').then(() => window.close()));
    await expectCalls(page, 'Escape GameCanvas', 'copyText 存档', 'quit');

    await page.evaluate(() => delete window.cc);
    await back(page);
    await expectCalls(page, 'quit');
  });

  test('saves a download through the picker, once, and says how it went', async ({ page }) => {
    const picker = 'pick android.intent.action.CREATE_DOCUMENT application/octet-stream west.txt';
    const download = async () => {
      await page.evaluate(() => {
        const href = URL.createObjectURL(new Blob(['存档']));
        const link = Object.assign(document.createElement('a'), { href, download: 'west.txt' });
        link.click();
        link.click();
        URL.revokeObjectURL(href);
      });
      await expectCalls(page, picker);
    };
    await download();
    await tell(page, 'cancelled');
    await download();
    await tell(page, 'picked');
    await expectCalls(page, 'writePicked 存档', 'toast The file is saved');

    await page.evaluate(`android.writePicked = () => { throw new Error('The disk is full'); }; 0`);
    await download();
    await tell(page, 'picked');
    await expectCalls(page, 'toast The file could not be saved. Copy the text instead');
  });

  test('fills a file input from the picker, whether it is tapped or clicked by script', async ({ page }) => {
    const picker = 'pick android.intent.action.OPEN_DOCUMENT */* ';
    await page.evaluate(() => {
      window.input = Object.assign(document.createElement('input'), { type: 'file' });
      input.onchange = async () => calls.push(await input.files[0].text());
      input.oncancel = () => calls.push('cancel');
      input.click();
    });
    await tell(page, 'picked');
    await expectCalls(page, picker, '存档');

    await page.evaluate(() => document.body.prepend(input));
    await page.tap('input');
    await expectCalls(page, picker);
    await tell(page, 'cancelled');
    await expectCalls(page, 'cancel');
  });

  test('writes an export, once, when Android has ended the app behind the picker', async ({ page }) => {
    await page.evaluate(() => {
      const href = URL.createObjectURL(new Blob(['存档']));
      Object.assign(document.createElement('a'), { href, download: 'west.txt' }).click();
    });
    await expectCalls(page, 'pick android.intent.action.CREATE_DOCUMENT application/octet-stream west.txt');
    await tellNextPage(page, 'picked');
    await expectCalls(page, 'writePicked 存档', 'toast The file is saved');
    expect([await stored(page), await kept(page)]).toEqual([{}, {}]);
  });

  test('holds an import that Android interrupted for the next tap, and never writes over its file', async ({
    page,
  }) => {
    const openFile = () =>
      page.evaluate(() => {
        const input = Object.assign(document.createElement('input'), { type: 'file' });
        input.onchange = async () => calls.push(await input.files[0].text());
        input.click();
      });
    const picker = 'pick android.intent.action.OPEN_DOCUMENT */* ';
    await page.evaluate(() => android.keep('export', 'left by a picker that never answered'));
    await openFile();
    await expectCalls(page, picker);
    await tellNextPage(page, 'picked');
    await expectCalls(page, 'toast The game restarted. Tap "Open a file" again to import your file');
    await openFile();
    await expectCalls(page, '存档');
    await openFile();
    await expectCalls(page, picker);
  });
});
