// Queries against the plain loop, with Three.js's own Box3, Ray, Sphere and Frustum as the judges of each box.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Hit, List, World } from 'boxwood-3d';
import { frustumOf, toBox3 } from 'boxwood-3d/three';
import {
  Box3,
  Frustum,
  Matrix4,
  OrthographicCamera,
  PerspectiveCamera,
  Ray,
  Sphere,
  Vector3,
  WebGPUCoordinateSystem,
} from 'three';
import { aabb, numbersOf, Random, randomWorld, sorted, vec } from './support.js';

const random = new Random(2);
const { world, colliders } = randomWorld(random, 600, 12);
const point = (reach) => new Vector3().copy(random.point(reach));
/** Off the grid, since Three.js does not promise that grazing is a hit. */
const anyPoint = (reach) => new Vector3(...[0, 1, 2].map(() => Math.fround((2 * random.next() - 1) * reach)));
const assertClose = (a, b) => assert.ok(Math.abs(a - b) < 1e-4, `${a} is not ${b}`);

/** Calls `check` with many filters, each with the boxes that it sees. */
function forFilters(count, check) {
  for (let i = 0; i < count; ++i) {
    const ignore = random.pick([...colliders.keys()]);
    const filter = random.pick([
      undefined,
      { includeTriggers: true },
      { layerMask: 1 << 31 },
      { layerMask: 2, ignore },
    ]);
    const sees = ([id, { layerMask, isTrigger }]) =>
      id !== filter?.ignore && (layerMask & (filter?.layerMask ?? -1)) !== 0 && (!isTrigger || filter?.includeTriggers);
    check(
      filter,
      [...colliders].filter(sees).map(([id, { localAABB }]) => ({ id, box: toBox3(localAABB) })),
    );
  }
}

const idsWhere = (boxes, holds) => sorted(boxes.filter(({ box }) => holds(box)).map(({ id }) => id));

function plainHits(boxes, from, by) {
  const ray = new Ray(from, by.clone().normalize());
  const hits = boxes.map(({ id, box }) => {
    const at = box.containsPoint(from) ? from : ray.intersectBox(box, new Vector3());
    return { id, at, fraction: at ? at.distanceTo(from) / by.length() : Infinity };
  });
  return hits.filter(({ fraction }) => fraction <= 1).sort((a, b) => a.fraction - b.fraction);
}

test('regions find what Box3 does', () => {
  const found = new List();
  let most = 0;
  forFilters(100, (filter, boxes) => {
    const region = toBox3(random.box(12, 24));
    const sphere = new Sphere(point(12), random.below(24) / 4);
    const same = (list, holds) => assert.deepEqual(sorted(list), idsWhere(boxes, holds));
    same(world.queryAABB(region, filter, found), (box) => box.intersectsBox(region));
    same(world.querySphere(sphere, filter, found), (box) => box.intersectsSphere(sphere));
    most = Math.max(most, found.length);
    same(world.queryPoint(sphere.center, filter, found), (box) => box.containsPoint(sphere.center));
  });
  assert.ok(most > 20);
});

test('the nearest colliders are at the distances that Box3 gives', () => {
  forFilters(50, (filter, boxes) => {
    const from = point(14);
    const expected = boxes.map(({ id, box }) => [box.distanceToPoint(from), id]).sort((a, b) => a[0] - b[0]);
    const found = [...world.nearest(from, 5, filter)];
    assert.deepEqual(
      found.map(({ collider }) => collider),
      expected.slice(0, 5).map(([, id]) => id),
    );
    found.forEach(({ distance }, i) => assertClose(distance, expected[i][0]));
  });
  assert.equal(world.nearest(vec(0, 0, 0), 1e12, { includeTriggers: true }).length, world.size);
  assert.equal(world.nearest(vec(0, 0, 0), 0).length, 0);
});

for (const kind of ['raycast', 'sweep']) {
  test(`${kind} hits what Ray does`, () => {
    // To sweep a box is to cast its centre at boxes that are grown by it.
    const half = kind === 'sweep' ? new Vector3(0.25, 0.5, 0.75) : new Vector3();
    const [reused, all] = [new Hit(), new List()];
    const hits = {
      colliders: new Float64Array(2),
      fractions: new Float32Array(2),
      points: new Float32Array(6),
      normals: new Float64Array(6),
    };
    const outcomes = new Set();
    forFilters(200, (filter, boxes) => {
      const [from, by] = [point(14).addScalar(0.125), anyPoint(12)];
      const shape = kind === 'sweep' ? new Box3(from.clone(), from.clone()).expandByVector(half) : from;
      for (const { box } of boxes) box.expandByVector(half);
      const expected = plainHits(boxes, from, by);

      world[`${kind}All`](shape, by, filter, all);
      assert.deepEqual(sorted([...all].map(({ collider }) => collider)), sorted(expected.map(({ id }) => id)));
      expected.forEach(({ fraction }, i) => assertClose(all.get(i).fraction, fraction));
      assert.equal(world[`${kind}Any`](shape, by, filter), expected.length !== 0);
      const hit = world[kind](shape, by, filter, reused);
      assert.deepEqual(hit, expected.length === 0 ? null : all.get(0));
      if (hit && kind === 'raycast') assertClose(expected[0].at.distanceTo(hit.point), 0);
      if (hit) assert.equal(by.dot(hit.normal) < 0, !hit.startedInside);
      outcomes.add(hit?.startedInside);

      const path = [...numbersOf(shape), ...numbersOf(by)];
      world[`${kind}Batch`](Float32Array.from([...path.map(() => 99), ...path]), hits, filter);
      const { collider, fraction, point: at, normal } = hit ?? new Hit();
      assert.deepEqual(
        [[...hits.colliders], [...hits.fractions]],
        [
          [0, collider],
          [0, fraction],
        ],
      );
      assert.deepEqual(
        [...hits.points, ...hits.normals],
        [0, 0, 0, at.x, at.y, at.z, 0, 0, 0, normal.x, normal.y, normal.z],
      );
    });
    assert.equal(outcomes.size, 3);
  });
}

test('a frustum holds no box that Frustum refuses, and every box with a corner in it', () => {
  let seen = 0;
  forFilters(60, (filter, boxes) => {
    const camera = random.below(2)
      ? new PerspectiveCamera(50, 1.5, 3, 20)
      : new OrthographicCamera(-6, 5, 4, -3, 3, 20);
    if (random.below(2)) camera.coordinateSystem = WebGPUCoordinateSystem;
    camera.updateProjectionMatrix();
    camera.position.copy(anyPoint(12));
    camera.lookAt(anyPoint(4));
    const found = new Set(world.queryFrustum(frustumOf(camera), filter));
    const matrix = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorld.clone().invert());
    const judge = new Frustum().setFromProjectionMatrix(matrix, camera.coordinateSystem);
    for (const { id, box } of boxes) {
      if (judge.containsPoint(box.min) || judge.containsPoint(box.max)) assert.ok(found.has(id));
      if (!judge.intersectsBox(box.expandByScalar(1e-3))) assert.ok(!found.has(id));
    }
    seen += found.size;
  });
  assert.ok(seen > 1000);
});

test('a frustum leaves out a box beyond its corner, which Frustum lets in', () => {
  const camera = new PerspectiveCamera(90, 1, 1, 16);
  const [outside, touching] = [17, 16].map((x) => aabb(x, -1, -40, 40, 1, -8));
  const corner = new World();
  const ids = [outside, touching].map((localAABB) => corner.add({ localAABB }));
  assert.ok(new Frustum().setFromProjectionMatrix(camera.projectionMatrix).intersectsBox(toBox3(outside)));
  assert.deepEqual([...corner.queryFrustum({ viewProjection: camera.projectionMatrix })], [ids[1]]);
});
