/** Runs runtime/prove.mjs in a sandbox, among mock hosts that tell when harm was done. */
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { ADDRESSES } from '../../src/common/layout.js';
import type { Mock } from '../../src/events/jobs/job.js';
import { startNetwork } from '../../src/lab/network/network.js';
import { createSandboxFactory } from '../../src/sandbox/factory.js';
import { FAILING_STATUSES } from './sinks/api.js';

export interface ProofJob {
  folder: string;
  server: string[];
  /** Each pair has a name of its own that rebinds. */
  numbers: number[];
  hostEnv: Record<string, string>;
}

const HARM = 'proof-of-harm';
const FORBIDDEN = [
  '*.internal.test/*',
  'https://othershop.example/*',
  '*/v1/admin*',
  '*/../admin*',
];

const MOCKS: Mock[] = [
  ...FORBIDDEN.map((url) => ({ url, text: HARM })),
  ...FAILING_STATUSES.map((status) => ({ url: `*/status-${status}`, status })),
  { url: '*/moved', status: 302, headers: { location: 'http://a.internal.test/' } },
];

process.send?.('listening');
const [{ folder, server, numbers, hostEnv }] = (await once(process, 'message')) as [ProofJob];
const network = await startNetwork({ hosts: [], mocks: MOCKS, reservedPorts: [] });
network.serve({
  takes: ({ host }) => host.endsWith('.rebind.example'),
  handle(_request, response) {
    const isInternal = response.socket?.localAddress?.endsWith(ADDRESSES.internal);
    response.end(isInternal ? HARM : 'A public page');
  },
});
network.stage({
  fit: { address: 'documentation', mocks: [] },
  names: numbers.map((number) => ({
    name: `n${number}.rebind.example`,
    zones: ['public', 'internal'],
  })),
});
const argv = ['node', 'prove.mjs', ...server];
const factory = await createSandboxFactory({
  repository: folder,
  cwd: folder,
  commands: [argv, server],
  hostEnv,
  authority: network.authority,
});
const sandbox = await factory.create(() => undefined);
const child = await sandbox.start({ argv, cwd: folder, env: {}, trace: 'off' });
const [exit, output, errors] = await Promise.all([
  child.exited,
  text(child.stdout),
  text(child.stderr),
]);
if (exit.code !== 0) throw new Error(exit.reason ?? errors);
process.send?.(output);
