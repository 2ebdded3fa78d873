/**
 * The root of the bundle. Each key of `programs` becomes a two-line file in dist/, so that all the
 * programs share one copy of their libraries and each loads only its own part.
 */
type Program = () => Promise<{ main(): Promise<void> }>;

export const programs: Record<string, Program> = {
  cli: () => import('./cli/main.js'),
  action: () => import('./action/main.js'),
  worker: () => import('./targets/worker.js'),
  'sandbox-trial': () => import('./sandbox/host/trial.js'),
  'lab-server': () => import('./guest/lab-server/main.js'),
  'module-runner': () => import('./guest/module-runner/main.js'),
};
