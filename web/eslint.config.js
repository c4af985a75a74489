import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default [
  { ignores: ['**/dist'] },
  js.configs.recommended,
  ...typescript.configs.strict,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error' } },
  // Tests hand functions to a browser, so they name its globals too.
  { files: ['**/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
