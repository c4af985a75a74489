// One browser serves all the tests, since starting it is much of their cost.

import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { desktopTests } from './desktop.js';
import { phoneTests } from './phone.js';
import { startSite } from './site.js';

describe('the demo', () => {
  let site;
  before(async () => (site = await startSite()));
  after(() => site?.close());
  const open = (...how) => site.open(...how);

  describe('with a keyboard and a mouse', () => desktopTests(open));
  describe('on a phone', () => phoneTests(open));

  const lacks = {
    'WebGL 2': () => (HTMLCanvasElement.prototype.getContext = () => null),
    'WebAssembly with SIMD': () => (WebAssembly.validate = (bytes) => !bytes.includes(0xfd)),
  };
  for (const [feature, takeAway] of Object.entries(lacks)) {
    it(`says that it needs ${feature}`, async () => {
      const { page } = await open({ viewport: { width: 360, height: 400 } }, takeAway);
      const shown = await page.evaluate(() => document.body.innerText);
      assert.match(shown, new RegExp(`The demo cannot run. It needs ${feature}`));
      assert.doesNotMatch(shown, /Drop 200/);
      await page.close();
    });
  }
});
