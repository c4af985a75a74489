import { engines, KEY_BASE } from './engines.js';
import { Scene } from './scenes.js';

/** The widest gap between a pair's boxes on any axis. It is negative if they overlap. */
function gapOf(boxes, key) {
  const [a, b] = [6 * Math.floor(key / KEY_BASE), 6 * (key % KEY_BASE)];
  return Math.max(...[0, 1, 2].flatMap((k) => [boxes[a + k] - boxes[b + 3 + k], boxes[b + k] - boxes[a + 3 + k]]));
}

function checkAgreement(scene, expected, engine, name) {
  const found = engine.pairs();
  const checkIn = (others) => (key) => {
    if (others.has(key) || Math.abs(gapOf(scene.boxes, key)) < (engine.tolerance ?? 0)) return;
    throw new Error(`${name} and Boxwood disagree on boxes ${Math.floor(key / KEY_BASE)} and ${key % KEY_BASE}`);
  };
  expected.forEach(checkIn(found));
  found.forEach(checkIn(expected));
}

/** Plays a scene to the end with one engine, and returns its mean times. `check` sees each frame. */
function play(name, { sceneName, count, warmUp, frames }, check) {
  const scene = new Scene(sceneName, count);
  const engine = engines[name](scene);
  const mean = { frame: 0, broadPhase: 0 };
  for (let frame = 0; frame < warmUp + frames; ++frame) {
    if (frame !== 0) scene.advance();
    engine.prepare();
    const start = performance.now();
    engine.frame();
    const time = performance.now() - start;
    if (frame >= warmUp) {
      mean.frame += time / frames;
      mean.broadPhase += (engine.broadPhaseTime?.() ?? 0) / frames;
    }
    check(scene, engine, frame);
  }
  engine.dispose();
  return mean;
}

/** Each engine's best mean times in milliseconds, by name. It throws unless all find the same pairs in every frame. */
export function runContest(plan, names = Object.keys(engines)) {
  const expected = [];
  play('Boxwood', plan, (_, engine) => expected.push(Float64Array.from(engine.pairs())));
  const best = {};
  for (let round = 0; round < plan.rounds; ++round) {
    for (const name of names) {
      const mean = play(name, plan, (scene, engine, i) => checkAgreement(scene, new Set(expected[i]), engine, name));
      if (!best[name] || mean.frame < best[name].frame) best[name] = mean;
    }
  }
  return { pairs: expected.at(-1).length, best };
}
