import type { IncomingHttpHeaders, ServerResponse } from 'node:http';
import type { Observation } from '../../events/event.js';
import type { Evidence } from '../../events/evidence/evidence.js';
import type { Mock, NetworkPlan } from '../../events/jobs/job.js';
import type { SocketUse } from '../../events/kinds/socket.js';

/** An HTTP request to any of the lab's ports, read whole. */
export interface LabRequest {
  method: string;
  /** In lower case, without the port. */
  host: string;
  /** The port that it arrived on. */
  port: number;
  secure: boolean;
  /** The request target exactly as sent. */
  path: string;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

/** A part of the lab that answers requests itself, such as the model. The network records none of them. */
export interface Service {
  takes(request: LabRequest): boolean;
  handle(request: LabRequest, response: ServerResponse): void | Promise<void>;
}

export interface NetworkListener {
  record(observation: Observation): void;
  evidence(text: string): Evidence;
}

/** The mock internet of one worker. It outlives sandboxes; `begin` starts it afresh for each. */
export interface Network {
  /** The certificate authority behind every mock host, in PEM. */
  readonly authority: string;
  /** Drops open connections, services and plans, and reports to `listener` from now on. */
  begin(listener: NetworkListener): void;
  serve(service: Service): void;
  /** Call it before every call. Names and mocks hold until the next `begin`; the latest mock wins. */
  stage(plan: Pick<NetworkPlan, 'names' | 'mocks' | 'fit'>): void;
  /** How many calls the target is about to get at once. */
  expectCalls(count: number): void;
  /** From now on, fails each mock request for which `choose` names a way. It gets the request as text. */
  failUpstream(choose: (request: string) => NetworkPlan['upstream']): void;
  /** Settles when what has already been sent to the mocks has been recorded. */
  settle(): Promise<void>;
  /** Records a datagram that the trace shows. */
  traced(use: SocketUse): void;
  /** Once the trace has been read to its end, records the datagrams that it could not show. */
  recordUntraced(): void;
  close(): Promise<void>;
}

export interface NetworkOptions {
  hosts: string[];
  mocks: Mock[];
  /** Ports that the target or its services listen on, which the lab must leave free. */
  reservedPorts: number[];
}
