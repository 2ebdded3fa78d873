import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Which folders of src/ each folder may import. All of them may import common/ and events/. */
const mayImport = {
  common: [],
  events: [],
  sandbox: [],
  guest: [],
  sinks: ['detectors'],
  lab: ['sinks'],
  targets: ['lab', 'sandbox', 'sinks'],
  detectors: ['sinks'],
  reports: [],
  config: ['cases', 'detectors'],
  integrations: ['config'],
  locate: ['config'],
  cases: ['config', 'reports', 'sinks'],
  execution: ['cases', 'config', 'detectors', 'lab', 'reports', 'sandbox', 'sinks'],
  baseline: ['cases', 'config', 'detectors', 'execution', 'locate', 'reports', 'sandbox', 'sinks'],
  verdicts: ['cases', 'config', 'detectors', 'locate', 'reports', 'sinks'],
  checks: [
    'baseline',
    'cases',
    'config',
    'detectors',
    'execution',
    'integrations',
    'reports',
    'sinks',
    'verdicts',
  ],
  runner: [
    'baseline',
    'cases',
    'checks',
    'config',
    'detectors',
    'execution',
    'integrations',
    'locate',
    'reports',
    'verdicts',
  ],
  commands: [
    'baseline',
    'cases',
    'checks',
    'config',
    'detectors',
    'execution',
    'locate',
    'reports',
    'runner',
    'sinks',
    'verdicts',
  ],
  cli: ['cases', 'commands', 'config', 'execution', 'reports', 'runner', 'sandbox'],
  action: ['commands', 'config', 'reports', 'runner', 'sandbox', 'verdicts'],
};

const importDirection = Object.entries(mayImport).map(([folder, allowed]) => {
  const open = new Set([folder, 'common', ...(folder === 'common' ? [] : ['events']), ...allowed]);
  const closed = Object.keys(mayImport).filter((other) => !open.has(other));
  const pattern = {
    regex: `^(\\.\\./)+(${closed.join('|')})/`,
    message: `src/${folder} may import only from ${[...open].join(', ')}.`,
  };
  return {
    files: [`src/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: [pattern] }] },
  };
});

export default typescript.config(
  { ignores: ['dist/', '.cache/', '**/.venv/', '**/seamgate-report/'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { globals: globals.node },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  {
    files: ['src/**/*.{ts,cts}', 'bench/**/*.ts', '.ci/*.ts', 'fixtures/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['__tests__/**'],
    rules: {
      '@typescript-eslint/no-explicit-any': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  { files: ['**/*.{cts,cjs}'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  importDirection,
);
