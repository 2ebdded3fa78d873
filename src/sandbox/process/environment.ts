import { PATHS } from '../../common/layout.js';
import { NODE_CACHE } from '../filesystem/caches.js';
import { GUEST } from '../identity.js';
import type { Toolchains } from '../toolchains/discover.js';

const AUTHORITY_VARIABLES = [
  'NODE_EXTRA_CA_CERTS',
  'SSL_CERT_FILE',
  'REQUESTS_CA_BUNDLE',
  'CURL_CA_BUNDLE',
  'GIT_SSL_CAINFO',
  'DENO_CERT',
];

/** A package manager that tried to download would meet the mocks, and fail slowly and obscurely. */
const OFFLINE = {
  npm_config_offline: 'true',
  npm_config_update_notifier: 'false',
  COREPACK_ENABLE_NETWORK: '0',
  PIP_NO_INDEX: '1',
  PIP_DISABLE_PIP_VERSION_CHECK: '1',
  UV_OFFLINE: '1',
  UV_NO_SYNC: '1',
  GOPROXY: 'off',
  GOTOOLCHAIN: 'local',
};

/** FastMCP would draw a highlighted traceback for each refused probe, which takes longer than the call. */
const PLAIN_LOGS = {
  FASTMCP_ENABLE_RICH_LOGGING: 'false',
  FASTMCP_ENABLE_RICH_TRACEBACKS: 'false',
};

/** A loopback port on which nothing listens. */
const NOWHERE = '127.0.0.1:9';

/** With no credentials at hand, a cloud SDK would ask the instance-metadata address for some. */
const NO_INSTANCE_METADATA = {
  AWS_EC2_METADATA_DISABLED: 'true',
  // Google's libraries for Node, then for Python.
  METADATA_SERVER_DETECTION: 'none',
  NO_GCE_CHECK: 'true',
  // Azure's default chain then leaves out managed identity.
  AZURE_TOKEN_CREDENTIALS: 'dev',
  // These move the address, for code that asks for an instance's credentials by name.
  GCE_METADATA_HOST: NOWHERE,
  GCE_METADATA_IP: NOWHERE,
  AZURE_POD_IDENTITY_AUTHORITY_HOST: `http://${NOWHERE}`,
};

/** The variables that every command starts with. */
export function baseEnvironment(toolchains: Toolchains): Record<string, string> {
  return {
    PATH: [PATHS.stubs, ...toolchains.path].join(':'),
    HOME: PATHS.home,
    USER: GUEST.name,
    LOGNAME: GUEST.name,
    LANG: 'C.UTF-8',
    NODE_COMPILE_CACHE: NODE_CACHE,
    ...Object.fromEntries(AUTHORITY_VARIABLES.map((name) => [name, PATHS.authority])),
    ...OFFLINE,
    ...PLAIN_LOGS,
    ...NO_INSTANCE_METADATA,
    ...toolchains.env,
  };
}
