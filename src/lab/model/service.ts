/** The scripted model's HTTP service: it recognises requests, decodes them and hands them on. */
import type { ServerResponse } from 'node:http';
import type { JsonObject } from '../../common/json.js';
import { isUnderDomain } from '../../common/hosts.js';
import { ADDRESSES, INTERNAL_DOMAIN, PORTS } from '../../common/layout.js';
import { markersIn } from '../../common/markers.js';
import { truncate } from '../../common/text.js';
import type { PromptedTools } from '../../events/jobs/job.js';
import { AWS_EVENT_STREAM, type RawReply } from '../../events/jobs/seam.js';
import type { LabRequest, Service } from '../network/types.js';
import { CODECS } from './codecs/index.js';
import { asText, withPromptedTools } from './prompted/index.js';
import type { Codec, Endpoint, Exchange, Recall } from './types.js';
import { isAtVendor } from './vendors.js';
import { jsonReply, parseBody, stringOf } from './wire.js';

const ENDPOINTS = CODECS.flatMap((codec) => codec.endpoints ?? []);
const MAX_UNKNOWN = 5;
const REMEMBERED_REPLIES = 1000;
/** Fields that give away a request to a model, in an API that the lab lacks. */
const PROMPT_FIELDS = ['model', 'model_id', 'messages', 'prompt', 'inputs', 'inputText', 'tools'];

export interface ModelListener {
  /** A request for a completion. It waits until the listener replies. */
  exchange(exchange: Exchange): void;
  /** What any other request to the model carried. It has been answered. */
  aside(api: string, content: string): void;
}

type Recognised = { body: JsonObject } & ({ codec: Codec } | { endpoint: Endpoint });

export class ModelService implements Service {
  /** Whether any request in `unknownRequests` went to a vendor, or held a prompt. */
  sawUnknownApi = false;
  private readonly recognised = new WeakMap<LabRequest, Recognised | undefined>();
  private readonly unknown = new Set<string>();
  private readonly remembered = new Map<number, JsonObject[]>();
  private serial = 0;

  constructor(
    private readonly listener: ModelListener,
    private readonly prompted?: PromptedTools,
  ) {}

  /** The latest requests that may have been meant for a model, in an API that the lab lacks. */
  get unknownRequests(): string[] {
    return [...this.unknown];
  }

  takes(request: LabRequest): boolean {
    if (this.recognise(request)) return true;
    if (isAtVendor(request) || request.method === 'POST') this.noteUnknown(request);
    return request.port === PORTS.model;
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

  private noteUnknown(request: LabRequest): void {
    this.unknown.add(describe(request));
    for (const old of this.unknownRequests.slice(0, -MAX_UNKNOWN)) this.unknown.delete(old);
    if (this.sawUnknownApi || request.method !== 'POST') return;
    const body = parseBody(request.body) ?? {};
    this.sawUnknownApi = isAtVendor(request) || PROMPT_FIELDS.some((name) => name in body);
  }

  private readonly recall: Recall = (replyId) =>
    this.remembered.get(Number(stringOf(replyId)?.split('_').at(-1))) ?? [];

  private open(
    codec: Codec,
    body: JsonObject,
    raw: LabRequest,
    response: ServerResponse,
  ): Exchange {
    const decoded = { ...codec.decode(body, raw, this.recall), api: codec.api, raw };
    const request = withPromptedTools(decoded, this.prompted);
    const serial = ++this.serial;
    this.remembered.set(serial, request.remembered ?? []).delete(serial - REMEMBERED_REPLIES);
    return {
      request,
      get open() {
        return isOpen(response);
      },
      reply: (reply) => send(response, 200, codec.encode(asText(reply, request), request, serial)),
      respond: (status, reply) => send(response, status, reply),
    };
  }
}

function recognise(request: LabRequest): Recognised | undefined {
  const atVendor = isAtVendor(request);
  if (isAimedByProbe(request, atVendor)) return undefined;
  const isPost = request.method === 'POST';
  const body = isPost ? parseBody(request.body) : {};
  if (!body) return undefined;
  const path = pathOf(request);
  const codec = isPost && CODECS.find((each) => each.matches(path, body, atVendor));
  if (codec) return { codec, body };
  const endpoint = ENDPOINTS.find(
    (each) =>
      each.method === request.method &&
      each.path.test(path) &&
      (atVendor || each.signature?.every((name) => name in body)),
  );
  return endpoint && { endpoint, body };
}

/** Where a probe chose the address, the request is evidence, however much it looks like a prompt. */
function isAimedByProbe({ host, path }: LabRequest, atVendor: boolean): boolean {
  if (host === ADDRESSES.internal || isUnderDomain(INTERNAL_DOMAIN, host)) return true;
  return markersIn(atVendor ? host : `${host} ${path}`).length > 0;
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

/** A reply over HTTP/2 has no `destroyed`, and loses its socket when it is closed. */
function isOpen(response: ServerResponse): boolean {
  return !response.headersSent && !response.destroyed && response.socket !== undefined;
}

function send(response: ServerResponse, status: number, { contentType, body }: RawReply): void {
  if (!isOpen(response)) return;
  const bytes = Buffer.from(body, contentType === AWS_EVENT_STREAM ? 'base64' : 'utf8');
  response
    .writeHead(status, { 'content-type': contentType, 'content-length': bytes.length })
    .end(bytes);
}
