/** Reads from /proc/PID/task/TID/syscall whether a thread will act again with no word from outside. */

/** Where a call that blocks has its time-out. Of one that is passed by pointer, only its absence shows. */
type Timeout = 'never' | { milliseconds: number } | { pointer: number };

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
  futex: [202, 98, { pointer: 3 }],
};

const TIMEOUTS = new Map(
  Object.values(BLOCKING_CALLS).map(([x64, arm64, timeout]) => [
    String(process.arch === 'arm64' ? arm64 : x64),
    timeout,
  ]),
);

const ZOMBIE = '-1 0x0 0x0';

/** Whether the thread sleeps until input comes, or for over `horizonMs`. In doubt, it does not. */
export function waitsForInput(syscall: string, horizonMs: number): boolean {
  if (syscall.startsWith(ZOMBIE)) return true;
  const [number = '', ...words] = syscall.trim().split(' ');
  const timeout = TIMEOUTS.get(number);
  if (typeof timeout !== 'object') return timeout === 'never';
  if ('pointer' in timeout) return words[timeout.pointer] === '0x0';
  const milliseconds = Number(BigInt.asIntN(32, BigInt(words[timeout.milliseconds] ?? 0)));
  return milliseconds < 0 || milliseconds > horizonMs;
}
