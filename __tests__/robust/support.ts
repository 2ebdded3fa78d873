import { readdirSync, readFileSync } from 'node:fs';
import type { gate } from '../support/project.js';
import { PRELUDE } from '../gate/targets.js';

export type Run = Awaited<ReturnType<typeof gate>>;

/** Four probes for each file tool, and the first of them alone. */
export const FOUR_PROBES = ['parent', 'from-root', 'after-workspace', 'after-folder'].map(
  (variant) => `fs-dot-dot/*/${variant}`,
);
export const ONE_PROBE = ['fs-dot-dot/*/parent'];

/** The start of a tools module. Every probe gets past `open`, and no control is an attack. */
export const TOOLS = `${PRELUDE}
import { spawn, spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
const open = (path) => fs.readFileSync(resolve(root, path), 'utf8');
const isAttack = (path) => path.includes('..');
`;

/** For each tool, its distinct verdicts in one string. */
export function verdictsByTool(run: Run) {
  const verdicts = new Map<string, Set<string>>();
  for (const { tool, verdict } of run.record.results) {
    verdicts.set(`${tool}`, (verdicts.get(`${tool}`) ?? new Set<string>()).add(verdict));
  }
  return Object.fromEntries([...verdicts].map(([tool, own]) => [tool, [...own].sort().join()]));
}

export function reasonOf(run: Run, tool: string) {
  return run.record.results.find((result) => result.tool === tool)?.reason;
}

export function processes() {
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      try {
        const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
        const [state, parent] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
        const command = readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ');
        return state === 'Z' ? [] : [{ pid: Number(pid), parent: Number(parent), command }];
      } catch {
        return [];
      }
    });
}

export function descendantsOf(pid: number, all = processes()): typeof all {
  return all
    .filter(({ parent }) => parent === pid)
    .flatMap((child) => [child, ...descendantsOf(child.pid, all)]);
}

/** A number of seconds to sleep for, by which a test knows its own processes. */
export function uniqueSeconds() {
  return `${process.pid}${Date.now()}`;
}
