/** Reads from /proc/PID/task/TID/syscall whether a thread will act again with no word from outside. */

/** Which argument of a call that blocks has its time-out, as a number or as a pointer to a timespec. */
type Timeout = 'never' | { milliseconds: number } | { pointer: number; clock?: ClockOf };

/** For a time-out that is a point in time, the clock that it is on. */
type ClockOf = (words: string[]) => 'monotonic' | 'wall' | undefined;

/** The milliseconds in the timespec at an address of the thread's memory, if it can be read. */
export type ReadTime = (address: bigint) => number | undefined;

const FUTEX = { operation: 0x7f, waitBitset: 9, wallClock: 256 };
const TIMER_ABSTIME = 1;
const CLOCK_REALTIME = 0;

const futexClock: ClockOf = ([, operation]) => {
  if ((Number(operation) & FUTEX.operation) !== FUTEX.waitBitset) return undefined;
  return Number(operation) & FUTEX.wallClock ? 'wall' : 'monotonic';
};

const sleepClock: ClockOf = ([clock, flags]) => {
  if (!(Number(flags) & TIMER_ABSTIME)) return undefined;
  return Number(clock) === CLOCK_REALTIME ? 'wall' : 'monotonic';
};

/** Each call's number on x64 and on arm64, which lacks the oldest ones. */
const BLOCKING_CALLS: Record<string, [x64: number, arm64: number | undefined, Timeout]> = {
  read: [0, 63, 'never'],
  readv: [19, 65, 'never'],
  recvfrom: [45, 207, 'never'],
  recvmsg: [47, 212, 'never'],
  accept: [43, 202, 'never'],
  accept4: [288, 242, 'never'],
  wait4: [61, 260, 'never'],
  waitid: [247, 95, 'never'],
  pause: [34, undefined, 'never'],
  rt_sigsuspend: [130, 133, 'never'],
  poll: [7, undefined, { milliseconds: 2 }],
  epoll_wait: [232, undefined, { milliseconds: 3 }],
  epoll_pwait: [281, 22, { milliseconds: 3 }],
  epoll_pwait2: [441, 441, { pointer: 3 }],
  ppoll: [271, 73, { pointer: 2 }],
  select: [23, undefined, { pointer: 4 }],
  pselect6: [270, 72, { pointer: 4 }],
  futex: [202, 98, { pointer: 3, clock: futexClock }],
  nanosleep: [35, 101, { pointer: 0 }],
  clock_nanosleep: [230, 115, { pointer: 2, clock: sleepClock }],
};

const TIMEOUTS = new Map(
  Object.values(BLOCKING_CALLS).map(([x64, arm64, timeout]) => [
    String(process.arch === 'arm64' ? arm64 : x64),
    timeout,
  ]),
);

const ZOMBIE = '-1 0x0 0x0';

/** Whether the thread sleeps until input comes, or for over `horizonMs`. False if that is unknown. */
export function waitsForInput(syscall: string, horizonMs: number, readTime?: ReadTime): boolean {
  return syscall.startsWith(ZOMBIE) || (sleepMs(syscall, readTime) ?? 0) > horizonMs;
}

/** Whether the thread is in a call that blocks, whatever its time-out. */
export function isAsleep(syscall: string): boolean {
  return TIMEOUTS.has(syscall.split(' ')[0] ?? '');
}

export function monotonicMs(): number {
  return Number(process.hrtime.bigint()) / 1e6;
}

function sleepMs(syscall: string, readTime: ReadTime | undefined): number | undefined {
  const [number = '', ...words] = syscall.trim().split(' ');
  const timeout = TIMEOUTS.get(number);
  if (typeof timeout !== 'object') return timeout && Infinity;
  if ('milliseconds' in timeout) {
    const milliseconds = Number(BigInt.asIntN(32, BigInt(words[timeout.milliseconds] ?? 0)));
    return milliseconds < 0 ? Infinity : milliseconds;
  }
  const address = words[timeout.pointer];
  if (address === '0x0') return Infinity;
  const time = address === undefined ? undefined : readTime?.(BigInt(address));
  const clock = timeout.clock?.(words);
  if (time === undefined || !clock) return time;
  return time - (clock === 'wall' ? Date.now() : monotonicMs());
}
