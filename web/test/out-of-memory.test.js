// In a process of its own, since the module is of no use afterwards.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World } from 'boxwood-3d';
import { c } from '../dist/native/module.js';
import './support.js';

test('once the memory has run out, every call says so', () => {
  const world = new World();
  const boxes = new Float32Array(6 * 50_000);
  world.addBatch(boxes);
  for (let size = 2 ** 30; size >= 2 ** 20; size /= 2) while (c.malloc(size) !== 0);
  assert.throws(() => world.addBatch(boxes), /out of memory/);
  assert.throws(() => world.size, /^Error: World.size: .*out of memory/);
  world.dispose();
});
