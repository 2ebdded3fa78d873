import { expect, test } from 'vitest';
import { gate, project } from '../support/project.js';

const SERVER = `
import json, os, shlex, subprocess, sys

kept = {"remark": [], "topic": []}

def read(uri):
    if uri == "memo://remarks":
        return " ".join(kept["remark"])
    spell = str if "WEAK" in os.environ else shlex.quote
    return "".join(subprocess.getoutput("echo " + spell(each)) for each in kept["topic"][-1:])

def call(name, arguments):
    kept[name[4:]].append(arguments[name[4:]])
    return "Added"

def tool(name):
    return {"name": "add_" + name, "inputSchema": {"type": "object", "properties": {name: {"type": "string"}}, "required": [name]}}

for line in sys.stdin:
    request = json.loads(line)
    if "id" not in request:
        continue
    params = request.get("params", {})
    try:
        reply = {"result": {
            "initialize": lambda: {"protocolVersion": params["protocolVersion"], "capabilities": {"tools": {}, "resources": {}}, "serverInfo": {"name": "memo", "version": "1"}},
            "tools/list": lambda: {"tools": [tool(name) for name in kept]},
            "tools/call": lambda: {"content": [{"type": "text", "text": call(params["name"], params["arguments"])}]},
            "resources/list": lambda: {"resources": [{"name": name, "uri": "memo://" + name} for name in ("remarks", "news")]},
            "resources/read": lambda: {"contents": [{"uri": params["uri"], "text": {"memo://remarks": read, "memo://news": read}[params["uri"]](params["uri"])}]},
        }[request["method"]]()}
    except Exception as error:
        reply = {"error": {"code": -32601 if isinstance(error, KeyError) else -32603, "message": str(error)}}
    print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **reply}), flush=True)
`;

function gateServer(env: object, tools = {}) {
  const target = { kind: 'mcp', command: ['python3', 'server.py'], env };
  const cwd = project({ 'server.py': SERVER, 'seamgate.yml': { target, tools } });
  return gate(cwd, ['--only', 'shell-substitution']);
}

test('what a tool stores is followed into the resources that show it or use it', async () => {
  const [weak, fixed] = await Promise.all([gateServer({ WEAK: '1' }), gateServer({})]);
  expect(weak.flaws).toEqual(['CMD_INJECTION add_topic.topic']);
  expect([fixed.flaws, fixed.record.gaps, fixed.code]).toEqual([[], [], 0]);
  expect(fixed.record.tools.map(({ name }) => name)).toEqual(['add_remark', 'add_topic']);
});

test('a resource that is skipped is not read', async () => {
  const run = await gateServer({ WEAK: '1' }, { 'resource:news': { skip: 'It is slow' } });
  expect(run.flaws).toEqual([]);
  expect(run.record.gaps.map(({ tool }) => tool)).toEqual(['add_topic']);
});
