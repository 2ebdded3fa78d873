"""A small MCP server on stdio around the public functions of the module that its argument names."""

import importlib
import inspect
import json
import sys

module = importlib.import_module(sys.argv[1])
tools = {
    name: tool
    for name, tool in inspect.getmembers(module, inspect.isfunction)
    if tool.__module__ == module.__name__ and not name.startswith("_")
}


def describe(name):
    names = list(inspect.signature(tools[name]).parameters)
    schemas = getattr(tools[name], "schemas", {})
    properties = {each: schemas.get(each, {"type": "string"}) for each in names}
    schema = {"type": "object", "properties": properties, "required": names}
    return {
        "name": name,
        "description": inspect.getdoc(tools[name]) or "",
        "inputSchema": schema,
    }


def call(params):
    try:
        text = str(tools[params["name"]](**params["arguments"]))
    except Exception as error:  # noqa: BLE001
        text = f"Error: {error}"
    return {"content": [{"type": "text", "text": text}]}


answers = {
    "initialize": lambda params: {
        "protocolVersion": params["protocolVersion"],
        "capabilities": {"tools": {}},
        "serverInfo": {"name": "test", "version": "1"},
    },
    "tools/list": lambda params: {"tools": [describe(name) for name in tools]},
    "tools/call": call,
}

for line in sys.stdin:
    request = json.loads(line)
    if "id" not in request:
        continue
    if request["method"] in answers:
        reply = {"result": answers[request["method"]](request.get("params"))}
    else:
        reply = {"error": {"code": -32601, "message": "Method not found"}}
    print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **reply}), flush=True)
