import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import * as layouts from '../dist/native/layout.js';

test('the offsets in layout.ts are those that Emscripten gives the C header', () => {
  const checks = Object.entries(layouts).flatMap(([struct, members]) =>
    Object.entries(members).map(([member, value]) => {
      const actual = member === 'sizeof' ? `sizeof(${struct})` : `offsetof(${struct}, ${member})`;
      return `_Static_assert(${actual} == ${value}, "");`;
    }),
  );
  const include = fileURLToPath(new URL('../../include', import.meta.url));
  const input = ['#include <boxwood/boxwood.h>', ...checks].join('\n');
  execFileSync('emcc', ['-fsyntax-only', '-I', include, '-x', 'c', '-'], { input });
});
