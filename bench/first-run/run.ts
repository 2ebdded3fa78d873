/**
 * Runs `init` and then `run`, with no line written by hand, on published servers and agents.
 * Arguments select a set (`development`, `held-out`) or packages.
 */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import type { RunRecord } from '../../src/events/record.js';
import { install, type Source } from '../advisories/install.js';

interface Project extends Source {
  version: string;
}

interface Outcome {
  /** The gate's verdict, or the step that gave none. */
  result: string;
  tools: number;
  gaps: string[];
  alerts: string[];
}

const CLI = join(import.meta.dirname, '../../dist/cli.js');
/** A command that takes longer is stopped, and gives no verdict. */
const LONGEST_MS = 300_000;

/** What the command printed stays in the project's folder, for whoever judges the alerts. */
function seamgate(folder: string, command: string): number | null | 'out of time' {
  const run = spawnSync(process.execPath, [CLI, command], {
    cwd: folder,
    encoding: 'utf8',
    timeout: LONGEST_MS,
    maxBuffer: Infinity,
  });
  writeFileSync(join(folder, `${command}.log`), run.stdout + run.stderr);
  return run.error ? 'out of time' : run.status;
}

function firstRun(project: Project): Outcome {
  const nothing = { tools: 0, gaps: [], alerts: [] };
  let folder: string;
  try {
    folder = install(project, project.version);
  } catch {
    return { result: 'not installed', ...nothing };
  }
  for (const name of ['seamgate.yml', '.github', 'seamgate-report']) {
    rmSync(join(folder, name), { recursive: true, force: true });
  }
  if (project.pypi) {
    writeFileSync(join(folder, 'requirements.txt'), `${project.pypi}==${project.version}\n`);
  }
  const init = seamgate(folder, 'init');
  if (init === 'out of time') return { result: '`init` ran out of time', ...nothing };
  if (init !== 0) return { result: 'no config', ...nothing };
  // A run that is stopped still writes a record, of the probes that it has sent.
  const isStopped = seamgate(folder, 'run') === 'out of time';
  const file = join(folder, 'seamgate-report/run.json');
  if (!existsSync(file)) return { result: 'no record', ...nothing };

  const { gate, tools, gaps, results } = JSON.parse(readFileSync(file, 'utf8')) as RunRecord;
  const alerts = results
    .filter(({ verdict }) => verdict === 'fail')
    .flatMap(({ tool, argument, findings }) =>
      findings.map(({ rule }) => `${rule} ${[tool, argument].filter(Boolean).join('.')}`.trim()),
    );
  return {
    result: isStopped ? '`run` ran out of time' : gate,
    tools: tools.length,
    gaps: gaps.map(({ tool }) => tool ?? 'the target'),
    alerts: [...new Set(alerts)],
  };
}

const wanted = process.argv.slice(2);
const text = readFileSync(join(import.meta.dirname, 'projects.yml'), 'utf8');

console.log('| Set | Package | Tools | Gate | Gaps | Alerts |\n|' + ' --- |'.repeat(6));
for (const [set, projects] of Object.entries(parse(text) as Record<string, Project[]>)) {
  for (const project of projects) {
    const name = project.npm ?? project.pypi ?? '';
    if (wanted.length > 0 && !wanted.includes(set) && !wanted.includes(name)) continue;
    const { result, tools, gaps, alerts } = firstRun(project);
    const lists = [gaps, alerts].map((list) => list.join(', ') || 'none');
    console.log(
      `| ${[set, `\`${name}\` ${project.version}`, tools, result, ...lists].join(' | ')} |`,
    );
  }
}
