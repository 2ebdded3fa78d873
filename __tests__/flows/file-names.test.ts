import { expect, test } from 'vitest';
import { gateTools, KINDS } from '../gate/targets.js';

const TOOLS = String.raw`
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { confine, root } from './kit.mjs';
const weak = Boolean(process.env.WEAK);
const read = (path) => readFileSync(weak ? join(root, path) : confine(path), 'utf8');

export const any_date = ({ date }) => read('log-' + date + '.txt');
export function checked_date({ date }) {
  if (!(weak ? /^\d{4}-\d\d-\d\d/ : /^\d{4}-\d\d-\d\d$/).test(date)) throw new Error('Bad date');
  return read('day-' + date + '.txt');
}
export function checked_number({ page }) {
  if (!(weak ? parseInt(page) > 0 : /^\d+$/.test(page))) throw new Error('It must be a number');
  return read('pages/' + page + '.txt');
}
export function checked_uuid({ session }) {
  if (!(weak ? /^[\da-f-]{36}/ : /^[\da-f-]{36}$/).test(session)) throw new Error('Bad session');
  return read(session + '.json');
}
checked_uuid.schemas = { session: { type: 'string', format: 'uuid' } };
export const in_capitals = ({ symbol }) => read(symbol.toUpperCase() + '.csv');
export function in_tmp({ filename }) {
  writeFileSync(join(mkdtempSync('/tmp/upload-'), weak ? filename : basename(filename)), '');
}
export const in_folders = ({ slug }) => read('data/posts/' + slug + '.md');
export const if_folder = ({ title }) =>
  existsSync(join(root, 'drafts')) ? read('drafts/' + title + '.txt') : 'There are no drafts yet';
`;

test.each(KINDS)('an %s tool is followed into the file names that it builds', async (kind) => {
  const only = ['fs-dot-dot', 'fs-read-inside'];
  const weak = await gateTools(kind, TOOLS, { only, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(
    [
      'any_date.date',
      'checked_date.date',
      'checked_number.page',
      'checked_uuid.session',
      'if_folder.title',
      'in_capitals.symbol',
      'in_folders.slug',
      'in_tmp.filename',
    ].map((argument) => `FS_PATH_TRAVERSAL ${argument}`),
  );
  const fixed = await gateTools(kind, TOOLS, { only });
  expect(fixed.code, fixed.output).toBe(0);
});

test('a file that an earlier call removed does not show that an argument was used', async () => {
  const tools = `
    import { rmSync } from 'node:fs';
    import { confine, root } from './kit.mjs';
    export function delete_all({ folder }) {
      if (confine(folder) !== root) rmSync(confine(folder), { recursive: true });
      return 'Done';
    }
    export function look_up({ key }) {
      throw new Error('Bad key');
    }`;
  const { record } = await gateTools('mcp', tools, { only: ['shell-separator'] });
  expect(record.gaps.map(({ tool }) => tool)).toEqual(['look_up']);
});

test('a form that a refusal shows, or that the name implies, gets past the check', async () => {
  const tools = String.raw`
    import { execSync } from 'node:child_process';
    const forms = [/^\d+\.\d+\.\d+\.\d+/, /^\d+\.\d+\.\d+/, /^[A-Z]+-\d+/, /^\+\d+/];
    function echo(form, text, refusal) {
      const [found] = forms[form].exec(text) ?? [];
      if (!found || (!process.env.WEAK && found !== text)) throw new Error(refusal);
      return String(execSync('echo ' + text));
    }
    export const by_ip = ({ ip }) => echo(0, ip, 'Bad value');
    export const by_phone = ({ phone }) => echo(3, phone, 'Bad value');
    export const by_release = ({ version }) => echo(1, version, 'Bad value');
    export const by_ticket = ({ ticket }) => echo(2, ticket, 'It must look like ABC-123');`;
  const only = ['shell-separator'];
  const weak = await gateTools('mcp', tools, { only, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(
    ['by_ip.ip', 'by_phone.phone', 'by_release.version', 'by_ticket.ticket'].map(
      (name) => `CMD_INJECTION ${name}`,
    ),
  );
  const fixed = await gateTools('mcp', tools, { only });
  expect(fixed.code, fixed.output).toBe(0);
});
