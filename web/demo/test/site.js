// Serves the built demo, and opens it in Chromium with the test in charge of time.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { preview } from 'vite';
import { Tab } from './tab.js';

const root = fileURLToPath(new URL('..', import.meta.url));

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const found =
    process.env.CHROMIUM ?? names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error('There is no chromium on PATH. Install it, or set CHROMIUM to its path.');
  return found;
}

/**
 * Runs in the page. Frames come only from `runFrames`, each a step long. WebGL may be in software, so it draws only
 * when asked to.
 */
function takeOverFrames() {
  const callbacks = [];
  let now = 0;
  let paints = false;
  window.requestAnimationFrame = (callback) => callbacks.push(callback);
  for (const name of ['clear', 'drawArrays', 'drawArraysInstanced', 'drawElements', 'drawElementsInstanced']) {
    const real = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      if (paints) real.apply(this, args);
    };
  }
  // The little extra keeps rounding from costing a frame its step.
  window.runFrames = (count, { paint = false, milliseconds = 1000 / 60 + 1e-6 } = {}) => {
    paints = paint;
    for (let i = 0; i < count; i++) {
      now += milliseconds;
      for (const callback of callbacks.splice(0)) callback(now);
    }
  };
}

export async function startSite() {
  if (!existsSync(join(root, 'dist'))) throw new Error('The demo is not built. Run `npm run build:demo` first.');
  const executablePath = findChromium();
  // The site was not built for this path, so any address in it that is not relative fails.
  const base = '/some/sub-path/';
  const server = await preview({
    root,
    base,
    configFile: false,
    appType: 'mpa',
    preview: { host: '127.0.0.1', port: 0 },
  });
  const address = `http://127.0.0.1:${server.httpServer.address().port}${base}`;
  const args = ['--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'];
  const browser = await chromium.launch({ executablePath, args: [...args, '--enable-unsafe-swiftshader'] });

  return {
    /** `prepare` runs in the page before its own scripts. Errors and requests for other sites go to `problems`. */
    async open(options, prepare) {
      const page = await browser.newPage({ reducedMotion: 'reduce', ...options });
      page.setDefaultTimeout(120_000);
      const problems = [];
      page.on('pageerror', (error) => problems.push(error.message));
      page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
      page.on('request', (request) => {
        if (/^http/.test(request.url()) && !request.url().startsWith(address)) problems.push(request.url());
      });
      await page.addInitScript(takeOverFrames);
      if (prepare) await page.addInitScript(prepare);
      await page.goto(address);
      await page.waitForFunction(() => document.body.dataset.phase !== 'loading', null, { polling: 100 });
      const tab = new Tab(page, problems);
      await tab.frames(1);
      return tab;
    },

    async close() {
      await browser.close();
      await server.close();
    },
  };
}
