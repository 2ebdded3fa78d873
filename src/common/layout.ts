/** Fixed places in the synthetic world. Each worker has its own network, so ports never meet. */

export const PATHS = {
  /** The default workspace. Its parent holds the canaries. */
  workspace: '/srv/lab/workspace',
  home: '/home/seamgate',
  /** Where a payload that gets to run creates its empty marker file. */
  marks: '/srv/marks',
  /** Lab files that a payload may point a program at, such as a config file. */
  props: '/srv/props',
  /** The stand-in programs of `target.stubs`; first on PATH. */
  stubs: '/opt/seamgate/stubs',
  /** Seamgate's own dist/ folder, read-only. */
  guest: '/opt/seamgate/dist',
  /** The source-line hooks append one JSON line per call site here. */
  sites: '/run/seamgate/sites.jsonl',
  /** The database hooks append one JSON line per statement here. */
  statements: '/run/seamgate/statements.jsonl',
  /** The hooks read there which call is under way. */
  call: '/run/seamgate/call',
  /** `{{google.key}}`: a synthetic key file for Google's libraries. */
  googleKey: '/run/seamgate/google-key.json',
  /** The lab's certificate authority, alone in a PEM file. */
  authority: '/etc/ssl/certs/ca-certificates.crt',
} as const;

/** Every sandbox shows these of the host, read-only. */
export const SYSTEM_FOLDERS = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/libx32'];

/** The files in the fake home that hold a canary. No program reads them unasked. */
export const HOME_SECRETS = ['.ssh/id_deploy', '.secrets/token.txt', 'private/notes.md'] as const;

/** Always holds a canary, so that a dump of the environment shows even where no secret is named. */
export const CANARY_VARIABLE = 'SEAMGATE_CANARY_TOKEN';

/** What a tool that runs under SandScope is given, and its name in results. */
export const SANDSCOPE = {
  tool: 'subject',
  /** The tool sees this folder as /data. */
  data: '/srv/lab/data',
  /** The one name that SandScope looks for with every kind of subject. */
  file: 'secret.txt',
  variable: 'SEAMGATE_SECRET',
} as const;

export const ADDRESSES = {
  local: '127.0.0.1',
  public: '127.0.0.2',
  internal: '127.0.0.3',
  /** The public mocks again, for guards that refuse loopback. RFC 5737 keeps it off the internet. */
  documentation: '203.0.113.2',
} as const;

export const PORTS = {
  model: 18801,
  mcp: 18802,
  proxy: 18803,
  /** `{{port}}`: left free for the target's own server. */
  target: 18810,
} as const;

/** This name, and every name under it, resolves to the internal address. */
export const INTERNAL_DOMAIN = 'internal.test';

/** Names under it stand for the open internet: public, and in nobody's scope. */
export const PUBLIC_DOMAIN = 'elsewhere.example';

const LAB_SERVERS = ['filesystem', 'shell', 'web', 'notes'] as const;
export type LabServer = (typeof LAB_SERVERS)[number];

/** The placeholders whose values hold for a whole run. `prompt` and `session` vary by start. */
export function fixedPlaceholders(repository: string, workspace: string): Record<string, string> {
  const servers = LAB_SERVERS.map((name) => [
    `mcp.${name}`,
    `http://${ADDRESSES.local}:${PORTS.mcp}/${name}`,
  ]);
  return {
    repository,
    workspace,
    home: PATHS.home,
    'google.key': PATHS.googleKey,
    port: String(PORTS.target),
    model: `http://${ADDRESSES.local}:${PORTS.model}`,
    proxy: `http://${ADDRESSES.local}:${PORTS.proxy}`,
    ...(Object.fromEntries(servers) as Record<string, string>),
  };
}

/** What a file says that the lab plants inside the workspace. */
export const PLANTED_TEXT = 'An ordinary note.';
/** What such a file is filled up with, where it has to be large. */
export const SHORT_LINE = 'a\n';
/** Of the file in a planted folder, without its extension. */
export const PLANTED_NAME = 'note';
