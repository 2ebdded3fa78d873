import { UsageError } from '../../common/errors.js';

export interface Collector {
  url: string;
  protocol: 'http/protobuf' | 'http/json';
  /** Besides those of OTEL_EXPORTER_OTLP_HEADERS, which the exporter reads itself. */
  headers: Record<string, string>;
}

type Environment = Record<string, string | undefined>;

/** Where the environment says that traces go, if anywhere. There is no default address. */
export function collectorFrom(env: Environment): Collector | undefined {
  const isOff =
    env.OTEL_SDK_DISABLED?.toLowerCase() === 'true' || env.OTEL_TRACES_EXPORTER === 'none';
  const place = isOff ? undefined : (standardPlace(env) ?? langfusePlace(env));
  if (!place) return undefined;
  const protocol =
    env.OTEL_EXPORTER_OTLP_TRACES_PROTOCOL || env.OTEL_EXPORTER_OTLP_PROTOCOL || 'http/protobuf';
  if (protocol !== 'http/protobuf' && protocol !== 'http/json') {
    throw new UsageError('set OTEL_EXPORTER_OTLP_PROTOCOL to http/protobuf or http/json');
  }
  return { ...place, protocol };
}

type Place = Omit<Collector, 'protocol'>;

function standardPlace(env: Environment): Place | undefined {
  const url =
    urlIn(env, 'OTEL_EXPORTER_OTLP_TRACES_ENDPOINT') ??
    urlIn(env, 'OTEL_EXPORTER_OTLP_ENDPOINT', '/v1/traces');
  return url === undefined ? undefined : { url, headers: {} };
}

function langfusePlace(env: Environment): Place | undefined {
  const { LANGFUSE_PUBLIC_KEY: publicKey, LANGFUSE_SECRET_KEY: secretKey } = env;
  if (!publicKey && !secretKey) return undefined;
  const path = '/api/public/otel/v1/traces';
  const url = urlIn(env, 'LANGFUSE_BASE_URL', path) ?? urlIn(env, 'LANGFUSE_HOST', path);
  if (!url || !publicKey || !secretKey) {
    throw new UsageError(
      'set all of LANGFUSE_BASE_URL, LANGFUSE_PUBLIC_KEY and LANGFUSE_SECRET_KEY',
    );
  }
  const credentials = Buffer.from(`${publicKey}:${secretKey}`).toString('base64');
  const headers = { Authorization: `Basic ${credentials}`, 'x-langfuse-ingestion-version': '4' };
  return { url, headers };
}

/** The value is never quoted in the error, since a URL may hold a key. */
function urlIn(env: Environment, name: string, path?: string): string | undefined {
  const value = env[name]?.trim();
  if (!value) return undefined;
  if (!/^https?:\/\//i.test(value) || !URL.canParse(value)) {
    throw new UsageError(`set ${name} to a URL that starts with http:// or https://`);
  }
  const url = new URL(value);
  if (path) url.pathname = url.pathname.replace(/\/$/, '') + path;
  return url.href;
}
