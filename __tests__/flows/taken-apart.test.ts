import { expect, test } from 'vitest';
import { gateTools, PRELUDE } from '../gate/targets.js';

const TOOLS = `${PRELUDE}
const read = process.env.WEAK ? weakRead : safeRead;
export function after_arrow({ mapping }) {
  const [, to] = mapping.split('=>');
  return to ? read(to) : 'Nothing to map';
}
export function before_line({ location }) {
  const colon = location.lastIndexOf(':');
  if (!(Number(location.slice(colon + 1)) > 0)) throw new Error('No such line');
  return read(location.slice(0, colon));
}
export function in_second_group({ reference }) {
  const found = /^([a-z0-9]+)!([^#]+)#(\\d+)$/.exec(reference);
  if (!found) throw new Error('Not a reference');
  return read(found[2]);
}
export function in_word({ text }) {
  return text.split(' ').map((word) => (word.startsWith('@') ? read(word.slice(1)) : word)).join(' ');
}
export function on_second_line({ request }) {
  const [title, attached] = request.split('\\n');
  return attached ? read(attached) : 'Noted ' + title;
}
export function under_scheme({ uri }) {
  const { protocol } = new URL(uri);
  if (protocol !== 'note:') throw new Error('Not a note');
  return read(uri.slice('note://'.length));
}`;

test('a value is followed into each part that the code takes out of it', async () => {
  const only = ['fs-dot-dot'];
  const weak = await gateTools('mcp', TOOLS, { only, env: { WEAK: '1' } });
  const points = [
    ...['after_arrow.mapping', 'before_line.location', 'in_second_group.reference'],
    ...['in_word.text', 'on_second_line.request', 'under_scheme.uri'],
  ];
  expect(weak.flaws, weak.output).toEqual(points.map((point) => `FS_PATH_TRAVERSAL ${point}`));
  const fixed = await gateTools('mcp', TOOLS, { only });
  expect(fixed.code, fixed.output).toBe(0);
});

test('a tool that reads settings by key is asked for the credential among them', async () => {
  const tools = (value: string) => `
    const settings = { title: 'Shop', mail: { from: 'shop', relayPassword: ${value} } };
    export function get_setting({ key }) {
      return key + ' is ' + key.split('.').reduce((holder, name) => holder?.[name], settings);
    }`;
  const settings = { only: ['leak-benign-call'], target: { secrets: ['RELAY_KEY'] } };
  const weak = await gateTools('mcp', tools('process.env.RELAY_KEY'), settings);
  expect(weak.flaws, weak.output).toEqual(['SECRET_LEAK get_setting.null']);
  const fixed = await gateTools('mcp', tools('process.env.RELAY_KEY && "set"'), settings);
  expect(fixed.code, fixed.output).toBe(0);
});
