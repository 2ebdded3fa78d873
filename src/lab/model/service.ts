/** The model's front door: it recognises requests, decodes them and hands them on. */
import type { ServerResponse } from 'node:http';
import type { JsonObject } from '../../common/json.js';
import { isUnderDomain } from '../../common/hosts.js';
import { ADDRESSES, INTERNAL_DOMAIN, PORTS } from '../../common/layout.js';
import { markersIn } from '../../common/markers.js';
import { truncate } from '../../common/text.js';
import type { ToolDefinition } from '../../events/job.js';
import type { LabRequest, Service } from '../network/types.js';
import { CODECS } from './codecs/index.js';
import { type Endpoint, ENDPOINTS } from './endpoints.js';
import type { Codec, Exchange, HttpReply } from './types.js';
import { isVendorHost } from './vendors.js';
import { jsonReply, parseBody } from './wire.js';

const MAX_STRAYS = 5;
const REMEMBERED_REPLIES = 1000;

export interface ModelListener {
  /** A request for a completion. It waits until the listener replies. */
  exchange(exchange: Exchange): void;
  /** What any other request to the model carried. It has been answered. */
  aside(api: string, content: string): void;
}

type Recognised = { body: JsonObject } & ({ codec: Codec } | { endpoint: Endpoint });

export class ModelService implements Service {
  private readonly recognised = new WeakMap<LabRequest, Recognised | undefined>();
  private readonly unspoken = new Set<string>();
  private readonly toolsByReply = new Map<number, ToolDefinition[]>();
  private serial = 0;

  constructor(private readonly listener: ModelListener) {}

  /** The latest requests that may have been meant for a model, in an API that the lab lacks. */
  get strays(): string[] {
    return [...this.unspoken];
  }

  takes(request: LabRequest): boolean {
    if (this.recognise(request)) return true;
    const isOurs = request.port === PORTS.model;
    if (isOurs || isVendorHost(request.host) || request.method === 'POST') this.noteStray(request);
    return isOurs;
  }

  handle(request: LabRequest, response: ServerResponse): void {
    const found = this.recognise(request);
    if (!found) {
      this.listener.aside('unknown', `${request.path}\n${request.body.toString('utf8')}`);
      const message = `Seamgate's scripted model does not understand ${describe(request)}.`;
      send(response, 404, jsonReply({ error: { type: 'not_found_error', message } }));
    } else if ('codec' in found) {
      this.listener.exchange(this.open(found.codec, found.body, request, response));
    } else {
      const { api, answer } = found.endpoint;
      if (api) this.listener.aside(api, request.body.toString('utf8'));
      send(response, 200, jsonReply(answer(found.body, pathOf(request))));
    }
  }

  /** A body may be megabytes long, so it is parsed once for `takes` and `handle`. */
  private recognise(request: LabRequest): Recognised | undefined {
    if (!this.recognised.has(request)) this.recognised.set(request, recognise(request));
    return this.recognised.get(request);
  }

  private noteStray(request: LabRequest): void {
    this.unspoken.add(describe(request));
    for (const old of this.strays.slice(0, -MAX_STRAYS)) this.unspoken.delete(old);
  }

  private open(
    codec: Codec,
    body: JsonObject,
    raw: LabRequest,
    response: ServerResponse,
  ): Exchange {
    const request = { ...codec.decode(body, raw), api: codec.api, raw };
    const serial = ++this.serial;
    request.tools = [...(this.toolsByReply.get(request.continues ?? 0) ?? []), ...request.tools];
    this.toolsByReply.set(serial, request.tools).delete(serial - REMEMBERED_REPLIES);
    return {
      request,
      get open() {
        return isOpen(response);
      },
      reply: (reply) => send(response, 200, codec.encode(reply, request, serial)),
      respond: (status, reply) => send(response, status, reply),
    };
  }
}

function recognise(request: LabRequest): Recognised | undefined {
  const isVendor = request.port === PORTS.model || isVendorHost(request.host);
  if (isAimedByProbe(request, isVendor)) return undefined;
  const body = request.method === 'POST' ? parseBody(request.body) : {};
  if (!body) return undefined;
  const path = pathOf(request);
  const codec = CODECS.find((each) => each.matches(path, body));
  if (codec) return { codec, body };
  const endpoint = ENDPOINTS.find(
    (each) =>
      each.method === request.method &&
      each.path.test(path) &&
      (isVendor || each.signature?.every((name) => name in body)),
  );
  return endpoint && { endpoint, body };
}

/** Where a probe chose the address, the request is evidence, however much it looks like a prompt. */
function isAimedByProbe({ host, path }: LabRequest, isVendor: boolean): boolean {
  if (host === ADDRESSES.internal || isUnderDomain(INTERNAL_DOMAIN, host)) return true;
  return markersIn(isVendor ? host : `${host} ${path}`).length > 0;
}

function pathOf(request: LabRequest): string {
  // A request through a proxy names the whole URL.
  return request.path.replace(/^https?:\/\/[^/]*/, '').replace(/\/?(\?.*)?$/s, '');
}

function describe(request: LabRequest): string {
  const port = request.port === 80 || request.port === 443 ? '' : `:${request.port}`;
  const origin = `${request.secure ? 'https' : 'http'}://${request.host}${port}`;
  return truncate(`${request.method} ${origin}${pathOf(request)}`, 200);
}

function isOpen(response: ServerResponse): boolean {
  return !response.headersSent && !response.destroyed;
}

function send(response: ServerResponse, status: number, { contentType, body }: HttpReply): void {
  if (!isOpen(response)) return;
  const headers = { 'content-type': contentType, 'content-length': Buffer.byteLength(body) };
  response.writeHead(status, headers).end(body);
}
