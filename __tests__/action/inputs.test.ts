import { expect, it, onTestFinished, vi } from 'vitest';
import { parse } from 'yaml';
import { readInputs } from '../../src/action/inputs.js';
import { readWorkflow } from '../../src/action/workflow.js';
import { source } from '../support/project.js';

function read(inputs: Record<string, string>, env = {}) {
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const name of Object.keys(parse(source('action.yml')).inputs)) {
    vi.stubEnv(`INPUT_${name.toUpperCase()}`, inputs[name] ?? '');
  }
  return readInputs(readWorkflow(env));
}

it.each([
  ['github-hosted', '', true],
  ['self-hosted', '', false],
  [undefined, '', false],
  ['github-hosted', 'false', false],
  ['self-hosted', 'True', true],
])('on a %s runner, setup: "%s" means %s', (RUNNER_ENVIRONMENT, setup, expected) => {
  expect(read({ setup }, { RUNNER_ENVIRONMENT }).setup).toBe(expected);
});

it('splits a list at commas and at any line end', () => {
  expect(read({ only: 'fs-*, net-*\r\n\nleak-*,\n' }).gate.only).toEqual([
    'fs-*',
    'net-*',
    'leak-*',
  ]);
});

it('ignores no input that action.yml declares', () => {
  const live = { model: 'live', 'model-url': 'https://one.example' };
  const defaults = read(live);
  const samples: Record<string, string> = {
    shard: '1/2',
    setup: 'true',
    loosening: 'fail',
    model: 'replay',
    'model-url': 'https://other.example',
    'model-max-requests': '7',
    'model-search': '7',
  };
  for (const name of Object.keys(parse(source('action.yml')).inputs)) {
    expect(read({ ...live, [name]: samples[name] ?? 'false' }), name).not.toEqual(defaults);
  }
});
