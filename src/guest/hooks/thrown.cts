/** Logs the errors that a tool catches, since its reply may hide what its validator missed in an answer. */
const fs = require('node:fs') as typeof import('node:fs');
const inspector = require('node:inspector') as typeof import('node:inspector');

const MOST_ERRORS = 20;
const GET_MESSAGE = 'function () { return String(this.message); }';

/** Until the event loop's next turn, by which an answer has been validated. */
function logThrownErrors(): void {
  const session = new inspector.Session();
  const logged = new Set<string>();
  session.connect();
  // A session in the target's own thread goes on by itself after each pause.
  session.on('Debugger.paused', ({ params }) => {
    const { objectId } = (params.data ?? {}) as { objectId?: string };
    if (!objectId || logged.size >= MOST_ERRORS) return;
    const call = { objectId, functionDeclaration: GET_MESSAGE };
    session.post('Runtime.callFunctionOn', call, (error, answer) => {
      const message = !error && (answer as { result: { value: string } }).result.value;
      if (!message || logged.has(message)) return;
      logged.add(message);
      fs.writeSync(2, `${message}\n`);
    });
  });
  session.post('Debugger.enable');
  session.post('Debugger.setPauseOnExceptions', { state: 'all' });
  setImmediate(() => session.disconnect());
}

export = { logThrownErrors };
