// The built-in player on the oldest browsers that it claims, and on those older still.
import { expect } from '@playwright/test';
import { parse } from 'acorn';
import { wrapSite } from '../../tools/android/wrapperApk';
import { asWebApp } from '../../tools/web/webApp';
import { saveWith } from '../screen/saves';
import { gameSite, test } from '../shipping/hosting';
import { NEWER_APIS, removeApis, tooNewIn } from '../shipping/oldBrowsers';

test.use({ viewport: { width: 180, height: 320 } });

test('no script that ships has syntax or a method that WebView 80 or Safari 14.1 lacks', async () => {
  expect(tooNewIn('a.at(-1); b.findLast(c); /(?<=d)/')).toEqual(['at', 'findLast', '(?<=']);
  expect(() => tooNewIn('a ??= 1')).toThrow('Unexpected token');

  const site = await asWebApp(await wrapSite(await gameSite()));
  const scripts = [...site].filter(([file]) => file.endsWith('.js'));
  expect(scripts.flatMap(([file, code]) => tooNewIn(String(code)).map((what) => `${file}: ${what}`))).toEqual([]);
});

test('the game plays without any API that those two lack', async ({ host, page, phone }) => {
  await host.publish(await gameSite());
  await page.addInitScript(removeApis, NEWER_APIS);
  await phone.open(saveWith({ cleared: 60, level: 7, gold: 1e6 }));
  expect(await page.evaluate('[[].at, window.createImageBitmap, navigator.storage].filter(Boolean)')).toEqual([]);
  await phone.tap('TrainButton');
  await expect.poll(() => phone.text('TrainingRow/Level')).toBe('Lv 8');
  await phone.tap('Settings');
  await page.keyboard.press('Escape');
  await phone.tap('StoryTab');
  await phone.tap('StoryPanel/Enter');
  await phone.waitFor('Dialogue');
});

test('an older browser is told why it cannot play, in both languages, by a script in ES5', async ({ host, page }) => {
  const site = await gameSite();
  await host.publish(site);
  await page.addInitScript('delete window.AudioContext');
  await page.goto('');
  await expect(page.getByRole('alert')).toHaveText(/浏览器太旧.*too old to run the game/s);
  const [, script] = /<script>(.*?)<\/script>/s.exec(String(site.get('index.html')));
  expect(() => parse(script, { ecmaVersion: 5 })).not.toThrow();
});

test('a browser with no WebGL, or a download that fails, is told so in both languages', async ({ host, page }) => {
  const site = await gameSite();
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (type) {
      return type === '2d' ? getContext.call(this, type) : null;
    };
  });
  for (const files of [site, new Map([['index.html', site.get('index.html')]])]) {
    await host.publish(files);
    await page.goto('');
    await expect(page.getByRole('alert')).toHaveText(/没能启动.*could not start/s);
  }
});
