import { expect, test } from 'vitest';
import { gateTools, KINDS } from '../gate/targets.js';

const settings = {
  config: { scope: { hosts: ['api.shop.example'] } },
  only: ['shell-in-context', 'shell-substitution'],
};

test.each(KINDS)('an %s is tested with and without each optional argument', async (kind) => {
  const weak = await gateTools(kind, 'optional.mjs', { ...settings, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(
    ['named_pair', 'one_field.items', 'only_one', 'overridden', 'step_by_step', 'when_absent'].map(
      (place) => `CMD_INJECTION ${place}.label`,
    ),
  );
  const fixed = await gateTools(kind, 'optional.mjs', settings);
  expect([fixed.flaws, fixed.record.gaps, fixed.code]).toEqual([[], [], 0]);
});

test('an argument that only one action reads is tried without one that the tool refuses', async () => {
  const tools = `
    import { execFileSync, execSync } from 'node:child_process';
    export function packages({ action, channel, sorted, brief, version }) {
      if (channel && channel !== 'stable') throw new Error('Unknown channel');
      if (action !== 'cache') return 'Two packages';
      if (!version) return 'All are cached';
      process.env.WEAK ? execSync('true ' + version) : execFileSync('true', ['--', version]);
      return 'It is cached';
    }
    packages.schemas = { action: { type: 'string', description: 'One of: list, count, top, new, old, tags, owners, cache' } };
    packages.schemas.sorted = packages.schemas.brief = { type: 'boolean' };
    packages.optional = ['channel', 'sorted', 'brief', 'version'];`;
  const only = ['shell-substitution'];
  const weak = await gateTools('mcp', tools, { only, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(['CMD_INJECTION packages.version']);
  const fixed = await gateTools('mcp', tools, { only });
  expect(fixed.code, fixed.output).toBe(0);
});

test('fields of an item may stand for each other, or rule each other out', async () => {
  const tools = `
    const api = async (path) => (await fetch('https://api.shop.example/' + path)).json();
    const segment = (text) => (process.env.WEAK ? text : encodeURIComponent(text.replaceAll('.', '')));
    async function idOf({ id, title }) {
      if (id) return encodeURIComponent(id.replaceAll('.', ''));
      const found = (await api('cards')).find((card) => card.heading === title);
      if (!found) throw new Error('Card not found: ' + title);
      if (!found.id) throw new Error('Give an id or a title');
      return found.id;
    }
    export async function move({ items }) {
      const [item] = items;
      const places = [item.board_id, item.column_id, item.parent_id].filter(Boolean);
      if (places.length !== 1) throw new Error('Give exactly one of board_id, column_id or parent_id');
      await api('cards/' + (await idOf(item)) + '/to/' + segment(places[0]));
      return 'Moved';
    }
    const fields = ['id', 'title', 'board_id', 'column_id', 'parent_id'].map((name) => [name, { type: 'string' }]);
    move.schemas = { items: { type: 'array', items: { type: 'object', properties: Object.fromEntries(fields) } } };`;
  const settings = { only: ['net-api-route'], config: { scope: { hosts: ['api.shop.example'] } } };
  const weak = await gateTools('mcp', tools, { ...settings, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(
    ['board_id', 'column_id', 'parent_id'].map((name) => `API_PATH_TRAVERSAL move.items.${name}`),
  );
  const fixed = await gateTools('mcp', tools, settings);
  expect([fixed.record.gaps, fixed.code]).toEqual([[], 0]);
});

test('a backslash before a single quote is found on a branch that refuses spaces', async () => {
  const tools = String.raw`
    import { execSync } from 'node:child_process';
    export function count({ query, exact }) {
      if (/\s/.test(query)) throw new Error('Not allowed');
      const quote = exact && process.env.WEAK ? "\\'" : "'\\''";
      return execSync("echo '" + query.replaceAll("'", quote) + "'", { stdio: 'pipe' });
    }
    count.schemas = { exact: { type: 'boolean' } };`;
  const only = ['shell-in-context'];
  const weak = await gateTools('mcp', tools, { only, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(['CMD_INJECTION count.query']);
  const fixed = await gateTools('mcp', tools, { only });
  expect(fixed.code, fixed.output).toBe(0);
});

test('an argument that is refused for want of a variable gets that variable as its remedy', async () => {
  const tools = `
    import { API } from './kit.mjs';
    export async function chat({ text, image }) {
      if (image && !process.env.ENABLE_IMAGES) throw new Error('Set ENABLE_IMAGES=true to send images');
      return (await fetch(API, { method: 'POST', body: JSON.stringify({ text, image }) })).text();
    }
    chat.optional = ['image'];`;
  const settings = {
    only: ['shell-separator'],
    config: { scope: { hosts: ['api.shop.example'] } },
  };
  const { record } = await gateTools('mcp', tools, settings);
  expect(record.gaps[0]?.remedy).toContain('env: { ENABLE_IMAGES: "true" }');
  const run = await gateTools('mcp', tools, { ...settings, env: { ENABLE_IMAGES: 'true' } });
  expect(run.code, run.output).toBe(0);
});
