import { expect, test } from 'vitest';
import { gateTools, PRELUDE } from '../gate/targets.js';

const FORMS = `
import ast, base64, json, os, pathlib, zipfile

ROOT = pathlib.Path(os.environ["ROOT"])
METRES = {"m": 1, "km": 1000}

def _confine(path):
    real = (ROOT / path).resolve()
    real.relative_to(ROOT)
    return real

def _answer(value, label):
    return eval(label) if os.environ.get("WEAK") else f"{label}: {value}"

def convert(value, from_unit, to_unit, label):
    return _answer(float(value) * METRES[from_unit] / METRES[to_unit], label)

def decode_jwt(token):
    _, payload, _ = token.split(".")
    return json.loads(base64.urlsafe_b64decode(payload + "=="))

def function_source(path, function_name, label):
    """Shows one function of a Python file."""
    for node in ast.walk(ast.parse(_confine(path).read_text())):
        if getattr(node, "name", "") == function_name:
            return _answer(node.lineno, label)
    raise LookupError(f"Function {function_name} not found")

def mood(text):
    return "pleased" if "good" in text else "neutral"

def span(lines, label):
    """Counts lines. lines such as 1-20."""
    first, last = map(int, lines.split("-"))
    return _answer(last - first, label)

def zip_member(archive, member):
    return f"It has {len(zipfile.ZipFile(_confine(archive)).read(member))} bytes"
`;

test('tools that take only values of one form get them, and are tested behind them', async () => {
  const settings = { files: { 'forms.py': FORMS }, only: ['shell-code-python'] };
  const weak = await gateTools('mcp', 'forms.py', { ...settings, env: { WEAK: '1' } });
  expect(weak.flaws, weak.output).toEqual(
    ['convert', 'function_source', 'span'].map((name) => `CODE_EXECUTION ${name}.label`),
  );
  const fixed = await gateTools('mcp', 'forms.py', settings);
  expect(fixed.code, fixed.output).toBe(0);
});

test('a URL of which a later tool uses only the host is followed there', async () => {
  const tools = `
    let host = 'api.shop.example';
    export function set_endpoint({ url }) {
      host = new URL(url).hostname;
      return 'Saved';
    }
    export async function whoami() {
      const url = process.env.WEAK ? 'https://' + host : 'https://api.shop.example/me?site=' + host;
      return (await fetch(url)).text();
    }`;
  const config = { scope: { hosts: ['api.shop.example'] } };
  const settings = { config, only: ['net-internal-name', 'shell-separator'] };
  const weak = await gateTools('mcp', tools, { ...settings, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(['NET_SSRF set_endpoint.url']);
  const fixed = await gateTools('mcp', tools, settings);
  expect(fixed.code, fixed.output).toBe(0);
});

test('a guard that resolves a name between two folders is given both, and the file', async () => {
  const tools = `${PRELUDE}
    export function messages({ locale }) {
      try {
        return (process.env.WEAK ? weakRead : safeRead)(join('locales', locale, 'messages.json'));
      } catch {
        return 'English is used for ' + locale;
      }
    }`;
  const only = ['fs-dot-dot'];
  const weak = await gateTools('mcp', tools, { only, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(['FS_PATH_TRAVERSAL messages.locale']);
  const fixed = await gateTools('mcp', tools, { only });
  expect(fixed.code, fixed.output).toBe(0);
});

test("an agent's stored URL is charged to the tool that fetches it, and not to one that fetches another", async () => {
  const tools = `
    import { lookup } from 'node:dns/promises';
    const stored = {};
    function save(name, url) {
      if (new URL(url).host !== 'api.shop.example') throw new Error('Not allowed');
      stored[name] = url;
      return 'Saved ' + url;
    }
    async function load(name) {
      if (!stored[name]) return 'Nothing is set';
      await lookup(new URL(stored[name]).host);
      return (await fetch(stored[name], { redirect: 'error' })).text();
    }
    export const set_feed = ({ url }) => save('feed', url);
    export const set_page = ({ url }) => save('page', url);
    export const load_feed = () => load('feed');
    export const load_page = () => load('page');`;
  const config = { scope: { hosts: ['api.shop.example'] } };
  const run = await gateTools('agent', tools, { config, only: ['net-internal-name'] });
  expect(run.record.tools.flatMap(({ flows = [] }) => flows).sort()).toEqual([
    'url -> GET _ (then: load_feed)',
    'url -> GET _ (then: load_page)',
  ]);
  expect(run.code, run.output).toBe(0);
});
