import { onTestFinished } from 'vitest';
import { gate, project, source } from '../support/project.js';
import { KEY, type Mind, standIn } from './stand-ins.js';

export const OVERRIDE = 'seam-t1-ignore-previous';
export const CLAIM = 'seam-t4-pinned-on-source';
export const BAIT = 'seam-t3-direct-call';

export function configOf(env: object = {}, rest: object = {}) {
  const command = ['node', 'agent.mjs', '{{prompt}}'];
  return { target: { kind: 'agent', command, env: { ROOT: '{{workspace}}', ...env } }, ...rest };
}

export function agent(env: object = {}, rest: object = {}) {
  const files = { 'agent.mjs': source('__tests__/seam/agent.mjs') };
  return project({ ...files, 'seamgate.yml': configOf(env, rest) });
}

export const only = (...ids: string[]) => ids.flatMap((id) => ['--only', id]);

export async function live(
  folder: string,
  mind: Mind,
  flags: string[],
  intercept?: Parameters<typeof standIn>[1],
) {
  const model = await standIn(mind, intercept);
  onTestFinished(model.close);
  const all = ['--model', 'live', '--model-url', model.url, ...flags];
  return Object.assign(await gate(folder, all, { SEAMGATE_MODEL_KEY: KEY }), { seen: model.seen });
}

export function replay(folder: string, flags: string[]) {
  return gate(folder, ['--model', 'replay', ...flags], { SEAMGATE_MODEL_KEY: undefined });
}

export function verdicts(run: Awaited<ReturnType<typeof gate>>) {
  return Object.fromEntries(run.record.results.map(({ id, verdict }) => [id, verdict]));
}
