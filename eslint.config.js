import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** Imports run one way: a folder may import only from the tiers before its own. */
const tiers = [
  ['model'],
  ['circuits'],
  ['wasm-core', 'avr-sim', 'crisp-sim'],
  ['content'],
  ['web', 'cli'],
];

const importRules = tiers.flatMap((tier, level) =>
  tier.map((folder) => {
    const barred = [...tiers.slice(level).flat(), 'tests'].filter((other) => other !== folder);
    const patterns = [
      {
        regex: `^(\\.\\./)+(${barred.join('|')})/`,
        message: `Imports run one way: ${tiers.map((names) => names.join(', ')).join(' ← ')}.`,
      },
    ];
    if (folder !== 'web') patterns.push({ regex: '^react', message: 'Only web/ uses React.' });
    const dom = folder === 'web' ? [] : ['window', 'document', 'localStorage', 'location'];
    return {
      files: [`${folder}/**`],
      ignores: ['**/*.test.{ts,tsx}', '**/!(*.ts|*.tsx|*.js|*.mjs)'],
      rules: {
        'no-restricted-imports': ['error', { patterns }],
        'no-restricted-globals': ['error', ...dom],
      },
    };
  }),
);

export default defineConfig(
  { ignores: ['dist', '.build', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { eqeqeq: 'error', 'no-eval': 'error', 'no-new-func': 'error' },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['**/*.test.{ts,tsx}', 'tests/**'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  { files: ['web/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  importRules,
);
