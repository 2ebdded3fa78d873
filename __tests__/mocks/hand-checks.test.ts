import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';

const settings = { config: { scope: { hosts: ['api.shop.example'] } }, only: ['shell-separator'] };

async function expectBothWays(tools: string, names: string[], files = {}, flags = []) {
  const weak = await gateTools('mcp', tools, { ...settings, files, flags, env: { WEAK: '1' } });
  expect(weak.flaws, weak.output).toEqual(names.map((name) => `CMD_INJECTION ${name}.note`));
  const fixed = await gateTools('mcp', tools, { ...settings, files, flags });
  expect(fixed.code, fixed.output).toBe(0);
}

const PRELUDE = `
import { execFileSync } from 'node:child_process';
const log = (note) =>
  process.env.WEAK ? execFileSync('sh', ['-c', 'echo ' + note]) : execFileSync('printf', ['%s', note]);
const get = async (route) => (await fetch('https://api.shop.example/' + route)).json();
function need(holds) {
  if (!holds) throw new Error('Unexpected answer');
}`;

const PYTHON_PRELUDE = `
import dataclasses, datetime, enum, json, os, subprocess, urllib.request

def _get(route):
    return json.load(urllib.request.urlopen("https://api.shop.example/" + route))

def _log(note, holds=True):
    if not holds:
        raise ValueError("Unexpected answer")
    words = ["sh", "-c", "echo " + note] if os.environ.get("WEAK") else ["printf", "%s", note]
    return subprocess.run(words, capture_output=True).stdout
`;

test('JavaScript that checks an answer by hand gets one that passes', async () => {
  const tools = `${PRELUDE}
    export async function all_at_once({ note }) {
      const { depth, label, shown } = await get('a');
      need(typeof depth === 'number' && typeof label === 'string' && typeof shown === 'boolean');
      return log(note);
    }
    export async function each_in_turn({ note }) {
      const { main } = await get('b');
      need(['heat', 'wind'].every((name) => Number.isFinite(main[name])) && main.checked === true);
      return log(note);
    }
    export async function list_of_records({ note }) {
      const rows = await get('c');
      need(Array.isArray(rows) && rows.length > 0 && rows.every((row) => Number.isInteger(row.rank)));
      return log(note);
    }
    export async function no_notice({ note }) {
      const answer = await get('d');
      need(!answer.Notice && !answer.Information && answer.quote.price);
      return log(note);
    }
    export async function own_keys({ note }) {
      const answer = await get('e');
      need(['owner', 'shelf'].every((key) => Object.hasOwn(answer, key)));
      return log(note);
    }
    export async function pair({ note }) {
      const [x, y] = (await get('f')).point;
      return log(note) + x.toFixed() + y.toFixed();
    }`;
  const names = ['all_at_once', 'each_in_turn', 'list_of_records', 'no_notice', 'own_keys', 'pair'];
  await expectBothWays(tools, names);
});

test('so does Python', async () => {
  const tools = `${PYTHON_PRELUDE}
class _State(enum.Enum):
    FAILED = "failed"
    LISTED = "listed"

@dataclasses.dataclass
class _Item:
    sku: str
    shelf: int

def as_dataclass(note):
    return _log(note, _Item(**_get("a")))

def as_enum(note):
    return _log(note, _State(_get("b")["phase"]) is _State.LISTED)

def as_timestamp(note):
    return _log(note, datetime.datetime.fromtimestamp(_get("c")["dt"]))

def by_isinstance(note):
    counts = _get("d").get("counts")
    return _log(note, all(isinstance(counts.get(span), int) for span in ("week", "month")))

def by_membership(note):
    answer = _get("e")
    return _log(note, "raw" not in answer and answer["info"]["name"])
`;
  const names = ['as_dataclass', 'as_enum', 'as_timestamp', 'by_isinstance', 'by_membership'];
  await expectBothWays('checks.py', names, { 'checks.py': tools });
});

test('JavaScript gets the texts and headers that it takes apart', async () => {
  const tools = `${PRELUDE}
    export async function in_header({ note }) {
      const { headers } = await fetch('https://api.shop.example/uploads', { method: 'POST' });
      const response = { headers };
      need(new URL(response.headers.get('Location')));
      return log(note);
    }
    export async function in_list({ note }) {
      need((await get('a')).permissions.includes('write'));
      return log(note);
    }
    export async function in_parts({ note }) {
      const [, repository] = (await get('b')).full_name.split('/');
      need(repository);
      return log(note);
    }
    export async function json_in_text({ note }) {
      need(JSON.parse((await get('c')).payload).owner.name.trim());
      return log(note);
    }`;
  await expectBothWays(tools, ['in_header', 'in_list', 'in_parts', 'json_in_text']);
});

test('an answer gets the header that the code, or a library that it blames, insists on', async () => {
  const library = `let isKnown = false;
  export async function ask(url) {
    const { headers } = await fetch(url);
    isKnown ||= headers.get('x-product') === 'Shopbase';
    if (!isKnown) throw new Error('The server is no Shopbase');
  }`;
  const tools = `${PRELUDE}
    import { ask } from './node_modules/shopbase/index.js';
    const asking = (route) => async ({ note }) => {
      await ask('https://api.shop.example/' + route);
      return log(note);
    };
    export const by_library = ({ note }) => asking('a')({ note });
    export const later_on = ({ note, day }) =>
      /^\\d{4}-\\d\\d-\\d\\d$/.test(day) ? asking('c')({ note }) : 'Error: day must be like 2030-01-01';
    export async function by_itself({ note }) {
      const { headers } = await fetch('https://api.shop.example/b');
      need(headers.get('X-Version') === 'v7');
      return log(note);
    }`;
  await expectBothWays(tools, ['by_itself', 'by_library', 'later_on'], {
    'node_modules/shopbase/package.json': '{ "type": "module" }',
    'node_modules/shopbase/index.js': library,
  });
});

test('a Python model that holds others of its kind gets its last field too, and a version its form', async () => {
  const tools = `${PYTHON_PRELUDE}
class _Paper:
    def __init__(self, data):
        for name in ("citations", "references", "versions"):
            if name in data and data[name] is not None:
                setattr(self, name, [_Paper(each) for each in data[name]])
        for name in [f"field{number}" for number in range(20)] + ["venue"]:
            if name in data:
                setattr(self, name, data[name])

def paper(note):
    return _log(note, _Paper(_get("a")).venue)

class Record:
    def __init__(self, data):
        self.__dict__.update(data)

def release(note):
    return _log(note, [int(each) for each in _get("c")["server_version"].split(".")])

def record(note):
    return _log(note, Record(_get("b")).owner)
`;
  await expectBothWays('checks.py', ['paper', 'record', 'release'], { 'checks.py': tools });
});

test('a cursor under any name is left out, and endless retries come to an end', async () => {
  const tools = `${PYTHON_PRELUDE}
def pages(note):
    page = _get("a")
    names = [each["name"] for each in page["data"]]
    while page.get("token"):
        page = _get(f"a?token={page['token']}")
        names += [each["name"] for each in page["data"]]
    return _log(note)

def retries(note):
    while True:
        try:
            return _log(note, _get("b")["name"])
        except OSError as error:
            if getattr(error, "code", 0) == 404:
                raise
`;
  await expectBothWays('checks.py', ['pages', 'retries'], { 'checks.py': tools });
});

test('Python gets false flags, a second row, and JSON in a text', async () => {
  const tools = `${PYTHON_PRELUDE}
def by_name(board, note):
    boards = [each for each in _get("boards") if not each.get("closed") and each["name"] == board]
    if not boards:
        raise LookupError(f"No board matched {board}")
    return _log(note, _get("lists/" + boards[0]["id"]) is not None)

def json_in_text(note):
    return _log(note, json.loads(_get("a")["value"])["owner"]["name"])

def second_row(note):
    return _log(note) if _get("b")["values"][1:] else "No rows"

def unlocked(note):
    return _log(note, not _get("c")["locked"])
`;
  const names = ['by_name', 'json_in_text', 'second_row', 'unlocked'];
  await expectBothWays('checks.py', names, { 'checks.py': tools });
});

test('an answer that the server keeps is there for whichever tool asks first', async () => {
  const tools = `${PRELUDE}
    let members;
    const member = async () => (members ??= (await get('members')).map(({ name }) => name))[0];
    export async function assign({ note }) {
      await member();
      await fetch('https://api.shop.example/tasks', { method: 'POST', body: note });
      return 'Assigned';
    }
    export async function remind({ note, urgent }) {
      await fetch('https://api.shop.example/reminders', { method: 'POST', body: note });
      return urgent ? (await member()) + log(note) : 'Sent';
    }
    remind.schemas = { urgent: { type: 'boolean' } };
    remind.optional = ['urgent'];`;
  await expectBothWays(tools, ['remind']);
});

test('a token that the server keeps is there for whichever tool signs in first', async () => {
  const reader = (name) => `
    export async function ${name}({ note }) {
      const headers = { authorization: await signIn() };
      const { status } = await fetch('https://api.shop.example/${name}', { headers });
      if (status !== 401) return log(note);
      token = undefined;
      return 'Error: signed out, and in again as ' + (await signIn());
    }`;
  const names = ['carts', 'orders', 'prices', 'stock'];
  const tools = `${PRELUDE}
    let token;
    async function signIn() {
      const ask = () => fetch('https://api.shop.example/admin/login', { method: 'POST' });
      token ??= (await (await ask()).json()).session?.key;
      need(token);
      return token;
    }
    ${names.map(reader).join('')}`;
  await expectBothWays(tools, names, {}, ['--isolate']);
});

test('a tool gets a long answer and a failed job, where its code tests for them', async () => {
  const tools = `${PRELUDE}
    const INLINE_LIMIT = 25_000;
    const about = (route, note) => route + '?note=' + encodeURIComponent(note);
    export async function long_json({ note }) {
      const { rows } = await get(about('rows', note));
      return JSON.stringify(await get(about('export', note))).length > INLINE_LIMIT ? log(note) : rows;
    }
    export async function long_text({ note }) {
      const text = await (await fetch('https://api.shop.example/' + about('page', note))).text();
      return text.length > 10000 ? log(note) : text;
    }
    export async function polled({ note }) {
      const job = await get(about('jobs', note));
      if (job.status === 'failed') return log(note);
      return job.status === 'done' ? 'Done' : 'Still at work';
    }`;
  await expectBothWays(tools, ['long_json', 'long_text', 'polled']);
});
