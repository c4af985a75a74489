// Checks the browser before it loads the rest, so that whatever goes wrong ends in a message on the page.

import { requireSimd, requireWebGl2 } from './support';
import { element, write } from './ui/dom';

function fail(error: unknown): void {
  document.body.dataset['phase'] = 'failed';
  write('notice', `The demo cannot run. ${error instanceof Error ? error.message : String(error)}`);
}

async function main(): Promise<void> {
  const canvas = element('scene', HTMLCanvasElement);
  requireSimd();
  const context = requireWebGl2(canvas);
  const { App } = await import('./app');
  const app = await App.create(canvas, context);
  // For the browser's console, and for the tests.
  Object.assign(window, { demo: app });
  document.body.dataset['phase'] = 'running';

  const frame = (now: number): void => {
    try {
      app.frame(now);
      requestAnimationFrame(frame);
    } catch (error) {
      fail(error);
      throw error;
    }
  };
  requestAnimationFrame(frame);
}

main().catch(fail);
