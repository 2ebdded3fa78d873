/** Thousands of short calls do not repay V8's optimising compiler, which takes a fifth of a server's CPU for them. */

/** The same as in common/v8.ts, which a hook cannot import. */
const LATER_OPTIMISING: Record<number, string> = {
  20: '--interrupt-budget=1000000',
  22: '--invocation-count-for-turbofan=30000',
  24: '--invocation-count-for-turbofan=30000',
};

function optimiseLater(): void {
  const flag = LATER_OPTIMISING[parseInt(process.versions.node)];
  if (flag) (require('node:v8') as typeof import('node:v8')).setFlagsFromString(flag);
}

export = { optimiseLater };
