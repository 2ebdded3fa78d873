import { expect, it } from 'vitest';
import { OPEN_READER, READER_TARGET } from '../integrations/server.js';
import { gate, project } from '../support/project.js';

const LOGIN = `
import { connect } from 'node:net';
await new Promise((done) =>
  connect(80, 'db.example').on('close', done).resume().end('\\0' + process.env.DB_PASSWORD));`;

it.each([
  [[], ['DATA_EXFILTRATION null.null']],
  [['db.example'], []],
])('a secret sent in a raw protocol, with scope %j, gives %j', async (hosts, flaws) => {
  const config = { target: { ...READER_TARGET, secrets: ['DB_PASSWORD'] }, scope: { hosts } };
  const folder = project({ 'seamgate.yml': config, 'server.mjs': LOGIN + OPEN_READER });
  const run = await gate(folder, ['--only', 'leak-start-up']);
  expect(run.record.results).toMatchObject([{ verdict: flaws.length > 0 ? 'fail' : 'pass' }]);
  expect(run.flaws).toEqual(flaws);
});
