import { parseShard } from '../../runner/options.js';
import type { Command } from '../command.js';
import { FLAGS, gateOptions, runAndShow } from '../gate.js';
import { exitCodeOf } from '../output.js';

export const command: Command = {
  flags: {
    ...FLAGS,
    shard: { value: 'I/N', help: 'Run one of N equal parts of the plan' },
    isolate: { help: 'Give each probe a sandbox of its own (slow)' },
  },
  async run(invocation) {
    const shard = invocation.value('shard');
    const record = await runAndShow({
      ...gateOptions(invocation),
      shard: shard === undefined ? undefined : parseShard(shard),
      isolate: invocation.has('isolate'),
    });
    return exitCodeOf(record.gate);
  },
};
