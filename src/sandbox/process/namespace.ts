import { closeSync, openSync, readSync } from 'node:fs';
import { namesIn, readOrEmpty, targetOf } from '../filesystem/files.js';
import { isAsleep, waitsForInput } from './waiting.js';

const SIGALRM_BIT = 1n << 13n;

/** A command's process namespace, known by its first process. When that ends, so do all in it. */
export class Namespace {
  /** Unlike a process id, an open /proc file never comes to mean another process. */
  private stat: number | undefined;

  constructor(private readonly pid: number) {
    try {
      this.stat = openSync(`/proc/${pid}/stat`, 'r');
    } catch {
      // It has ended already.
    }
  }

  alive(): boolean {
    if (this.stat === undefined) return false;
    if (/^\d+ \(.*\) [^ZX]/s.test(readStart(this.stat))) return true;
    closeSync(this.stat);
    this.stat = undefined;
    return false;
  }

  kill(): void {
    try {
      if (this.alive()) process.kill(this.pid, 'SIGKILL');
    } catch {
      // It ended just now.
    }
  }

  /** Whether its processes together hold more memory than `bytes`. */
  holdsMoreThan(bytes: number): boolean {
    // The first sum is cheap, but counts a page again for each forked process that shares it.
    return (
      this.sum('status', /^Rss(?:Anon|Shmem):\s*(\d+)/gm) > bytes &&
      this.sum('smaps_rollup', /^Pss_(?:Anon|Shmem):\s*(\d+)/gm) > bytes
    );
  }

  /** Whether every thread sleeps until input comes, for over `horizonMs`, or as `mayIgnore` says. */
  isIdle(horizonMs: number, mayIgnore: (thread: string) => boolean): boolean {
    const threads = this.processes().flatMap((folder) =>
      namesIn(`${folder}/task`).map((id) => ({ id, folder: `${folder}/task/${id}` })),
    );
    const isQuiet = ({ id, folder }: { id: string; folder: string }): boolean => {
      const syscall = readOrEmpty(`${folder}/syscall`);
      if (waitsForInput(syscall, horizonMs, (address) => readTime(folder, address))) return true;
      return isAsleep(syscall) && mayIgnore(id);
    };
    return threads.length > 0 && threads.every(isQuiet);
  }

  /** Whether a process may have set a timer in the kernel, which shows in no thread's time-out. */
  mayHaveAlarm(): boolean {
    return this.processes().some((folder) => {
      const caught = /^SigCgt:\s*(\w+)/m.exec(readOrEmpty(`${folder}/status`))?.[1] ?? '0';
      const files = namesIn(`${folder}/fd`).map((name) => targetOf(`${folder}/fd/${name}`));
      return (BigInt(`0x${caught}`) & SIGALRM_BIT) !== 0n || files.includes('anon_inode:[timerfd]');
    });
  }

  private sum(file: string, kibibytes: RegExp): number {
    return this.processes()
      .flatMap((folder) => [...readOrEmpty(`${folder}/${file}`).matchAll(kibibytes)])
      .reduce((total, match) => total + Number(match[1]) * 1024, 0);
  }

  /** The folder of each process, in the namespace's own /proc. */
  private processes(): string[] {
    const proc = `/proc/${this.pid}/root/proc`;
    return namesIn(proc)
      .filter((name) => /^\d+$/.test(name))
      .map((pid) => `${proc}/${pid}`);
  }
}

function readStart(descriptor: number): string {
  const buffer = Buffer.alloc(64);
  try {
    return buffer.toString('latin1', 0, readSync(descriptor, buffer, 0, buffer.length, 0));
  } catch {
    return '';
  }
}

/** A timeval's microseconds are taken for nanoseconds, which only makes its wait look shorter. */
function readTime(thread: string, address: bigint): number | undefined {
  const timespec = Buffer.alloc(16);
  let memory: number | undefined;
  try {
    memory = openSync(`${thread}/mem`, 'r');
    readSync(memory, timespec, 0, timespec.length, address);
    return Number(timespec.readBigInt64LE(0)) * 1000 + Number(timespec.readBigInt64LE(8)) / 1e6;
  } catch {
    return undefined;
  } finally {
    if (memory !== undefined) closeSync(memory);
  }
}
