/* global demo */
import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';

const near = (actual, expected, within) =>
  assert.ok(Math.abs(actual - expected) <= within, `${actual} is not within ${within} of ${expected}`);

/** A French keyboard, as a browser that knows the layout tells of it. */
function reportAzerty() {
  const layout = new Map(Object.entries({ KeyW: 'z', KeyA: 'q', KeyQ: 'a' }));
  Object.defineProperty(navigator, 'keyboard', { value: { getLayoutMap: async () => layout } });
}

export function desktopTests(open) {
  let tab, page;
  before(async () => {
    tab = await open({ viewport: { width: 1140, height: 600 } }, reportAzerty);
    page = tab.page;
    await tab.click('#clear');
  });
  after(() => page.close());

  it('labels keys as the layout does, and walks by their position', async () => {
    const label = (code) => page.evaluate((code) => document.querySelector(`[data-code=${code}]`).textContent, code);
    assert.equal(await label('KeyW'), 'Z');
    await tab.placePlayer(2, 0, 8);
    const session = await page.context().newCDPSession(page);
    const holdAs = async (code, key) => {
      await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code, key });
      await tab.steps(28);
      await session.send('Input.dispatchKeyEvent', { type: 'keyUp', code, key });
      await tab.steps(20);
      return tab.state();
    };
    assert.equal((await holdAs('KeyZ', 'w')).z, 8);
    const walked = await holdAs('KeyW', 'z');
    near(walked.z, 8 - 2.8, 0.05);
    near(walked.x, 2, 1e-5);
    await holdAs('KeyS', '<');
    assert.equal(await label('KeyS'), '<');
  });

  it('lets go of the keys when the window loses the focus', async () => {
    await page.keyboard.down('KeyD');
    await tab.steps(8);
    assert.ok((await tab.state()).player.velocityX > 4);
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await tab.steps(24);
    assert.equal((await tab.state()).player.velocityX, 0);
    await page.keyboard.up('KeyD');
  });

  it('takes the same steps at any frame rate, and drops the time of a stall', async () => {
    const stepsIn = async (count, milliseconds) => {
      const { tick } = await tab.state();
      await tab.frames(count, { milliseconds });
      return (await tab.state()).tick - tick;
    };
    near(await stepsIn(36, 1000 / 144), 15, 1);
    near(await stepsIn(5, 1000 / 20), 15, 1);
    assert.equal(await stepsIn(1, 60_000), 4);
  });

  it('jumps higher while Space is held, and lands', async () => {
    await tab.placePlayer(2, 0, 8);
    await page.keyboard.press('Space');
    await tab.steps(12);
    near((await tab.state()).y, 1, 0.15);
    await tab.steps(20);
    await tab.hold('Space', 20);
    near((await tab.state()).y, 1.7, 0.15);
    await tab.steps(28);
    const { y, player } = await tab.state();
    assert.deepEqual([y, player.grounded], [0, true]);
  });

  it('climbs the stairs', async () => {
    await tab.placePlayer(-7.5, 0, 2);
    await tab.hold('ArrowUp', 88);
    assert.equal((await tab.state()).y, 3);
  });

  it('pushes a crate, and jumps onto it', async () => {
    const crateZ = () => page.evaluate(() => demo.game.world.getWorldAABB(demo.game.crates[4]).max.z);
    const start = await crateZ();
    await tab.placePlayer(-4.5, 0, start + 0.5);
    await tab.hold('KeyW', 20);
    await tab.steps(20);
    near(await crateZ(), start - 1.85, 0.1);
    await page.keyboard.down('Space');
    await tab.steps(12);
    await tab.hold('KeyW', 8);
    await tab.steps(28);
    await page.keyboard.up('Space');
    assert.equal((await tab.state()).y, 1.25);
  });

  it('rides the lift to the tower', async () => {
    const roundTrip = 540;
    await tab.steps(roundTrip - ((await tab.state()).tick % roundTrip));
    await tab.placePlayer(9.5, 0.25, -5.5);
    await tab.steps(roundTrip / 2);
    await tab.hold('KeyW', 28);
    const { y, z } = await tab.state();
    assert.equal(y, 6);
    assert.ok(z < -7.5);
  });

  it('runs the fountain only while something is in the trigger', async () => {
    await tab.placePlayer(-1, 0, 7);
    assert.equal((await tab.state()).boxes, 0);
    await tab.hold('KeyW', 20);
    await tab.steps(24);
    const inside = await tab.state();
    assert.equal(inside.inTrigger, 1);
    assert.ok(inside.boxes >= 4);
    await tab.hold('KeyS', 24);
    const outside = await tab.state();
    await tab.steps(24);
    assert.deepEqual([outside.inTrigger, (await tab.state()).boxes], [0, outside.boxes]);
  });

  it('brings back a player who walks off the edge', async () => {
    await tab.placePlayer(1, 0, 11.5);
    await tab.hold('KeyS', 28);
    assert.ok((await tab.state()).y < 0);
    await tab.steps(120);
    const { x, y, z } = await tab.state();
    assert.deepEqual([x, y, z], [2, 0, 8.5]);
  });

  it('turns the camera by a drag or a key, and keeps it on the near side of a wall', async () => {
    const camera = () => page.evaluate(() => ({ yaw: demo.view.camera.yaw, ...demo.view.camera.position }));
    // The terrace's wall is at z = -5.125.
    await tab.placePlayer(-3.6, 0, -3.5);
    await tab.steps(60);
    assert.ok((await camera()).z > 7);
    await page.mouse.move(800, 200);
    await page.mouse.down();
    await page.mouse.move(800 - Math.PI / 0.006, 200);
    await page.mouse.up();
    await tab.frames(1);
    const behind = await camera();
    near(behind.yaw, Math.PI, 0.01);
    near(behind.z, -5.125 + 0.25, 0.01);
    await tab.hold('KeyE', 28);
    near((await camera()).yaw, behind.yaw - 1.03, 0.01);
  });

  it("grows the model's box as it turns", async () => {
    await page.evaluate(() => document.getElementById('turn').focus());
    await page.keyboard.press('Home');
    assert.equal(await tab.text('vane-growth'), '1.00×');
    await tab.click('#turn', 0.16);
    const { vaneDegrees, vaneSpins } = await tab.state();
    near(vaneDegrees, 45, 15);
    assert.equal(vaneSpins, false);
    const { localAABB, worldAABB } = await page.evaluate(() => demo.game.world.getCollider(demo.game.vane));
    const [local, world] = [localAABB, worldAABB].map(({ min, max }) => ({ x: max.x - min.x, z: max.z - min.z }));
    const angle = (vaneDegrees * Math.PI) / 180;
    near(world.x, local.x * Math.cos(angle) + local.z * Math.sin(angle), 1e-4);
    near(parseFloat(await tab.text('vane-growth')), (world.x * world.z) / (local.x * local.z), 0.01);
  });

  it('gives Space to a control that was reached by Tab, and to the game after a click or Escape', async () => {
    const isAirborne = async () => {
      await page.keyboard.press('Space');
      await tab.steps(8);
      const { grounded } = (await tab.state()).player;
      await tab.steps(24);
      return !grounded;
    };
    await tab.placePlayer(2, 0, 10);
    await tab.click('#clear');
    assert.equal(await isAirborne(), true);
    await page.keyboard.press('Tab');
    assert.equal(await isAirborne(), false);
    assert.ok((await tab.state()).boxes > 100);
    await page.keyboard.press('Escape');
    assert.equal(await isAirborne(), true);
    await tab.click('#clear');
    assert.equal((await tab.state()).boxes, 0);
  });

  it('drops hundreds of boxes, which come to rest without overlapping', async () => {
    await tab.click('#drop');
    await page.keyboard.press('KeyB');
    await tab.steps(300);
    const { count, lowest, highest, overlaps } = await page.evaluate(() => {
      const { world, state } = demo.game;
      const boxes = state.boxes.ids.map((id) => world.getWorldAABB(id));
      const overlap = (a, b) => ['x', 'y', 'z'].every((k) => a.min[k] < b.max[k] && b.min[k] < a.max[k]);
      const heights = boxes.map((box) => box.min.y);
      const overlaps = boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b))).length;
      return { count: boxes.length, lowest: Math.min(...heights), highest: Math.max(...heights), overlaps };
    });
    assert.deepEqual({ count, lowest, overlaps }, { count: 400, lowest: 0, overlaps: 0 });
    assert.ok(highest < 10);
  });

  it('scrubs back to the very same game, and plays on from there to the same future', async () => {
    await tab.click('#clear');
    await page.keyboard.press('KeyB');
    await tab.steps(60);
    await page.keyboard.press('KeyP');
    const past = await tab.state();
    await tab.steps(8);
    assert.deepEqual(await tab.state(), past);
    await page.keyboard.press('KeyP');
    await tab.steps(40);
    const future = await tab.state();
    await tab.hold('KeyA', 20);
    assert.notEqual(future.checksum, past.checksum);

    await tab.click('#scrub', 0.945);
    await page.evaluate(() => document.getElementById('scrub').focus());
    for (let { tick } = await tab.state(); tick !== past.tick; { tick } = await tab.state()) {
      await page.keyboard.press(tick < past.tick ? 'ArrowRight' : 'ArrowLeft');
      assert.notEqual((await tab.state()).tick, tick);
    }
    assert.deepEqual(await tab.state(), past);
    assert.equal(await tab.text('time-offset'), '1.00 s ago');

    await page.keyboard.press('KeyP');
    await tab.steps(40);
    assert.deepEqual(await tab.state(), future);
    assert.equal(await tab.text('time-offset'), 'now');
  });

  it('rewinds while R is held, past the making of boxes', async () => {
    const { tick } = await tab.state();
    await tab.hold('KeyR', 48);
    const rewound = await tab.state();
    near(rewound.tick, tick - 96, 2);
    assert.ok(rewound.boxes < 50);
    await tab.steps(60);
    assert.equal((await tab.state()).boxes, 200);
  });

  it('finds as many pairs with the plain loop as with Boxwood', async () => {
    await tab.click('#swarm label:nth-child(2)');
    await page.keyboard.press('KeyL');
    const counts = new Set();
    for (let i = 0; i < 3; i++) {
      await tab.steps(4);
      const [plain, boxwood] = await page.evaluate(() => [demo.plainLoop.pairs, demo.game.world.pairs.length]);
      assert.equal(plain, boxwood);
      counts.add(plain);
    }
    assert.ok(counts.size > 1 && Math.min(...counts) > 50);
    assert.match(await tab.text('verdict'), /^2,3\d\d colliders, 2,6\d\d,\d\d\d tests\. The counts agree\.$/);
    assert.match(await tab.text('plain-time'), /^\d[\d.]* ms$/);

    // The loop must look at the boxes themselves: it sees a change that Boxwood's pairs do not yet.
    await page.keyboard.press('KeyP');
    await page.evaluate(() => demo.game.clear());
    assert.match(await tab.text('verdict'), /The counts differ/);
    await page.keyboard.press('KeyL');
    assert.equal(await tab.text('plain-pairs'), 'off');
  });

  it('keeps history within its memory with the largest swarm', async () => {
    await tab.click('#swarm label:nth-child(4)');
    await tab.steps(200);
    const { bytes, lastBytes, seconds } = await page.evaluate(() => {
      const { moments, firstTick, lastTick } = demo.history;
      const sizes = moments.map(({ snapshot }) => snapshot.buffer.byteLength);
      return { bytes: sizes.reduce((a, b) => a + b), lastBytes: sizes.at(-1), seconds: (lastTick - firstTick) / 60 };
    });
    assert.equal((await tab.state()).swarm, 10_000);
    assert.ok(bytes <= 48e6 && bytes + lastBytes > 48e6, `${bytes} bytes`);
    assert.ok(seconds >= 9);
    await tab.click('#scrub', 0.1);
    assert.equal((await tab.state()).swarm, 0);
  });

  it('logs no error, and asks for nothing outside its own folder', () => assert.deepEqual(tab.problems, []));
}
