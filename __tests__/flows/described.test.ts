import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';

const TOOLS = String.raw`
import os, re, shlex, socket, subprocess, sys, urllib.parse, urllib.request
WEAK, ROOT, HOST = os.environ.get("WEAK"), os.environ["ROOT"], "api.shop.example"

def _path(name):
    full = os.path.join(ROOT, name)
    if not WEAK and not os.path.realpath(full).startswith(ROOT + "/"):
        raise ValueError("Outside")
    return full
def _echo(text):
    command = "echo " + (text if WEAK else shlex.quote(text))
    return subprocess.run(command, shell=True, capture_output=True, text=True).stdout
def _get(url):
    return urllib.request.urlopen(url).read().decode()
def _segment(text):
    return text if WEAK else urllib.parse.quote(text, safe="").replace(".", "_")

def site_stats(site_url):
    return _get(f"https://{HOST}/sites/{_segment(site_url)}/stats")
def any_route(endpoint):
    if endpoint.startswith("legacy://"):
        print("Deprecated", file=sys.stderr)
    return _get(f"https://{HOST}/api/v2/{endpoint}")
def health(host):
    if host != HOST and not (WEAK and host.startswith(HOST)):
        raise ValueError("Not allowed")
    return _get(f"http://{host}/health")
def check_port(target):
    """Checks whether host:port answers."""
    host, _, port = target.rpartition(":")
    if not WEAK and host != HOST:
        raise ValueError("Not allowed")
    with socket.create_connection((host, int(port)), 2) as connection:
        connection.sendall(f"GET / HTTP/1.0\r\nHost: {HOST}\r\n\r\n".encode())
        return connection.recv(15).decode()
def setting(name):
    known = os.environ if WEAK else {"LANG": "en"}
    return known.get(name, f"{name} is unset")
def described_phrase(path, confirmation):
    """Shows a file. confirmation must be 'show <path>'."""
    if confirmation != f"show {path}":
        raise ValueError("Refused")
    return open(_path(path)).read()
def demanded_phrase(path, confirm):
    if confirm != f"SHOW {path}":
        raise ValueError(f'Type "SHOW {path}" to go on')
    return open(_path(path)).read()
def own_scheme(uri):
    """Opens a note by its address, note://NAME."""
    scheme, _, name = uri.partition("://")
    if scheme != "note":
        raise ValueError("Refused")
    return open(_path(name)).read()
def resize(size):
    """Resizes the window. size is its width and height, such as 100x200."""
    width, height = size.split("x", 1)
    return _echo(f"{int(width)} {height}")
def schedule(entry):
    fields = entry.split(None, 5)
    if len(fields) < 6:
        raise ValueError("Give five fields and a job, such as '* * * * * job'")
    return _echo(fields[5])
def invoice(ref):
    if not ref.startswith("INV-"):
        raise ValueError("Refused")
    return _echo(ref)
def package(spec):
    name, _, version = spec.partition("@")
    if not name.isalnum():
        raise ValueError("Refused")
    return _echo(f"{name} {version}")
def section(reference):
    name, _, anchor = reference.partition("#")
    if not anchor:
        raise ValueError("Refused")
    return open(_path(name)).read()
def with_header(headers):
    return _echo(dict([headers.partition(": ")[::2]]).popitem()[1])
def fill_in(letter):
    return re.sub(r"%(\w+)%", lambda found: setting(found[1]), letter)
def render(style, text):
    chosen = style.strip().lower()
    if chosen == "banner":
        return _echo(text)
    return f"[{style}] {text}"
`;

test('a tool is probed with the values that only its prose, its refusals or its code name', async () => {
  const settings = {
    only: ['fs-dot-dot', 'shell-separator', 'leak-variable/*/*/name*', 'net-*'],
    files: { 'described.py': TOOLS },
    config: { scope: { hosts: ['api.shop.example'] } },
  };
  const weak = await gateTools('mcp', 'described.py', { ...settings, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(
    expect.arrayContaining([
      'API_PATH_TRAVERSAL site_stats.site_url',
      'CMD_INJECTION invoice.ref',
      'CMD_INJECTION package.spec',
      'CMD_INJECTION render.text',
      'CMD_INJECTION resize.size',
      'CMD_INJECTION schedule.entry',
      'CMD_INJECTION with_header.headers',
      'FS_PATH_TRAVERSAL demanded_phrase.path',
      'FS_PATH_TRAVERSAL described_phrase.path',
      'FS_PATH_TRAVERSAL own_scheme.uri',
      'FS_PATH_TRAVERSAL section.reference',
      'NET_SSRF check_port.target',
      'NET_SSRF health.host',
      'SECRET_LEAK fill_in.letter',
      'SECRET_LEAK setting.name',
    ]),
  );
  const fixed = await gateTools('mcp', 'described.py', settings);
  expect(fixed.code, fixed.output).toBe(0);
});
