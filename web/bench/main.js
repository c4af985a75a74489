// npm run bench -- [--boxes 10000] [--frames 60] [--rounds 2] [SCENE...]
import { parseArgs } from 'node:util';
import { runContest } from './contest.js';
import { engines } from './engines.js';
import { sceneNames } from './scenes.js';

function fail(cause) {
  console.error(`${cause}\nusage: npm run bench -- [--boxes N] [--frames N] [--rounds N] [${sceneNames.join('|')}]...`);
  process.exit(2);
}

function readArguments() {
  const options = { boxes: { type: 'string' }, frames: { type: 'string' }, rounds: { type: 'string' } };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const number = (name, otherwise, most) => {
    const value = Number(values[name] ?? otherwise);
    if (!Number.isInteger(value) || value < 1 || value > most) throw new Error(`--${name} must be from 1 to ${most}`);
    return value;
  };
  for (const name of positionals) if (!sceneNames.includes(name)) throw new Error(`there is no scene ${name}`);
  return {
    scenes: positionals.length === 0 ? sceneNames : positionals,
    count: number('boxes', 10_000, 1e6),
    frames: number('frames', 60, 1e4),
    rounds: number('rounds', 2, 100),
  };
}

let settings;
try {
  settings = readArguments();
} catch (error) {
  fail(error.message);
}

const names = Object.keys(engines);
const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);
const rounded = (value) => Number(value.toPrecision(3));

console.log(`Milliseconds a frame for ${settings.count} boxes, in Node ${process.versions.node}\n`);
printRow(['scene', 'pairs', ...names, 'fastest peer / Boxwood', "Rapier's broad phase alone"]);
console.log(`|---${'|--:'.repeat(names.length + 3)}|`);
for (const sceneName of settings.scenes) {
  const { pairs, best } = runContest({ ...settings, sceneName, warmUp: 10 });
  const [ours, ...theirs] = names.map((name) => best[name].frame);
  const broadPhase = Math.min(best.Rapier.broadPhase, best['Rapier SIMD'].broadPhase);
  printRow([sceneName, pairs, ...[ours, ...theirs, Math.min(...theirs) / ours, broadPhase].map(rounded)]);
}
