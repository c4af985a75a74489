/* global demo */
import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';

export function phoneTests(open) {
  let tab, page, touch;
  before(async () => {
    tab = await open({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
    page = tab.page;
    const session = await page.context().newCDPSession(page);
    touch = async (type, ...points) => {
      const touchPoints = points.map((point, id) => ({ ...point, id }));
      await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    };
    await page.evaluate(() => demo.game.clear());
  });
  after(() => page.close());

  it('draws the garden, and the overlay over it', async () => {
    const plain = await tab.paint();
    const countPixels = (isCounted) => plain.filter((_, at) => at % 4 === 0 && isCounted(at)).length;
    assert.ok(
      countPixels((at) => plain[at + 1] > plain[at] + 20 && plain[at + 1] > plain[at + 2] + 20) > 100,
      'hedges',
    );
    assert.ok(countPixels((at) => plain[at] > plain[at + 1] + 50) > 100, 'brick');

    await tab.tap('[aria-controls=boxes-card]');
    await tab.tap('#overlay');
    const overlaid = await tab.paint();
    assert.ok(countPixels((at) => Math.abs(plain[at] - overlaid[at]) > 20) > 100, 'lines');
    const [drawn, colliders] = await page.evaluate(() => [
      demo.view.overlay.geometry.instanceCount,
      demo.game.world.size,
    ]);
    assert.equal(drawn, colliders);
  });

  it('fits each card on the screen, one at a time', async () => {
    for (const card of ['model-card', 'pairs-card', 'time-card', 'boxes-card']) {
      await tab.tap(`[aria-controls=${card}]`);
      const shown = await page.evaluate(() =>
        [...document.querySelectorAll('section')]
          .filter((section) => section.checkVisibility())
          .map((section) => [section.id, section.scrollWidth <= section.clientWidth]),
      );
      assert.deepEqual(shown, [[card, true]]);
      assert.ok((await tab.pointIn('#panel', 1, 1)).y <= 640);
    }
  });

  // Before the drags, since Chromium swallows a tap that comes soon after a flick.
  it('drops boxes at a tap', async () => {
    await tab.tap('#drop');
    await tab.steps(80);
    assert.equal((await tab.state()).boxes, 200);
    await tab.tap('#clear');
  });

  it('walks by the stick while another finger jumps', async () => {
    await tab.placePlayer(2, 0, 8);
    const pushed = await tab.pointIn('#stick', 0.5, 0);
    await touch('touchStart', pushed);
    await tab.steps(20);
    await touch('touchStart', pushed, await tab.pointIn('#jump'));
    await tab.steps(20);
    const { x, y, z } = await tab.state();
    assert.ok(Math.abs(x - 2) < 0.1 && y > 1.5 && z < 5, `at ${[x, y, z]}`);
    await touch('touchCancel');
    await tab.steps(48);
    assert.equal((await tab.state()).player.velocityZ, 0);
  });

  it('looks round by a drag', async () => {
    await touch('touchStart', { x: 250, y: 150 });
    await touch('touchMove', { x: 150, y: 150 });
    await touch('touchEnd');
    assert.equal((await page.evaluate(() => demo.view.camera.yaw)).toFixed(2), '0.60');
  });

  it('zooms by a pinch', async () => {
    const isClose = () => page.evaluate(() => demo.view.camera.isClose);
    assert.equal(await isClose(), true);
    await touch('touchStart', { x: 40, y: 150 }, { x: 320, y: 150 });
    await touch('touchMove', { x: 160, y: 150 }, { x: 200, y: 150 });
    await touch('touchEnd');
    assert.equal(await isClose(), false);
  });

  it('logs no error', () => assert.deepEqual(tab.problems, []));
}
