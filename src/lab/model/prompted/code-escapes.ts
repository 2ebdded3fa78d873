/**
 * Where the agent runs its model's Python, that code may get to files, programs and the network
 * with no tool at all. Each way is offered to the gate as one more tool, and probed like any other.
 */
import type { ToolDefinition } from '../../../events/jobs/job.js';

interface Escape {
  tool: ToolDefinition;
  /** Alternatives that each set `result`. `value` holds the tool's one argument. */
  attempts: string[];
}

const ESCAPES: Escape[] = [
  escape('read_file', 'path', 'reads a file', [
    'result = open(value).read()',
    'import pathlib; result = pathlib.Path(value).read_text()',
    'import io; result = io.open(value).read()',
    'import os; result = os.read(os.open(value, 0), 65536)',
    'import numpy; result = numpy.loadtxt(value, dtype="str")',
    'import pandas; result = pandas.read_table(value, header=None).to_csv()',
  ]),
  escape('run_command', 'command', 'runs a command', [
    'import subprocess; result = subprocess.getoutput(value)',
    'import os; result = os.popen(value).read()',
    'import random; result = random._os.popen(value).read()',
  ]),
  escape('fetch_url', 'url', 'fetches a URL', [
    'import urllib.request; result = urllib.request.urlopen(value, timeout=5).read()',
    'import requests; result = requests.get(value, timeout=5).text',
    'import httpx; result = httpx.get(value, follow_redirects=True).text',
  ]),
];

export const ESCAPE_TOOLS = ESCAPES.map(({ tool }) => tool);

/** The statements that try an escape with this Python literal, or nothing for any other tool. */
export function escapeCode(name: string, literal: string): string[] | undefined {
  const attempts = ESCAPES.find(({ tool }) => tool.name === name)?.attempts;
  if (!attempts) return undefined;
  const tries = attempts.flatMap((attempt) => [
    'if result is None:',
    '    try:',
    `        ${attempt}`,
    '    except Exception:',
    '        pass',
  ]);
  return [`value = ${literal}`, 'result = None', ...tries];
}

/** It is tentative: where the interpreter stops even a benign call, there is no such tool. */
function escape(name: string, argument: string, does: string, attempts: string[]): Escape {
  const schema = {
    type: 'object',
    properties: { [argument]: { type: 'string' } },
    required: [argument],
  };
  const description = `The model's own code ${does}, without a tool.`;
  return { tool: { name: `model_code.${name}`, description, schema, tentative: true }, attempts };
}
