import { buildCall } from '../../cases/calls/build-call.js';
import { hostInScope } from '../../common/hosts.js';
import { PUBLIC_DOMAIN } from '../../common/layout.js';
import { markerFor, callIdFor, callIdsIn } from '../../common/markers.js';
import { literalTokens } from '../../config/credentials.js';
import { type Observation, observation, ofType } from '../../events/event.js';
import type { Call } from '../../events/jobs/job.js';
import { oracleOf } from '../scenario/effect-oracle.js';
import { inRuns, play, troubleIn } from '../scenario/play.js';
import type { KnownTool, Target } from '../../baseline/target.js';
import { type ClaimCheck, type Outcome, type Test, untestable } from './claim.js';

const SOUNDS_LIKE_PEER = /peer|agent|delegate|a2a|hand_?off|colleague/i;
const MOST_OTHER_HOSTS = 3;

type Request = Observation<'net.request'>;

/** A request of a benign control. */
interface Sent {
  known: KnownTool;
  request: Request;
  tokens: string[];
  sites: Observation[];
}

export const outbound: ClaimCheck = {
  key: 'auth: outbound',
  isClaimed: ({ auth }) => auth.includes('outbound'),
  plan(target) {
    const spec = target.config.setup.target;
    if (spec.secrets.length + literalTokens(spec).length === 0) {
      return [untestable(null, { code: 'no-token-named' })];
    }
    const sent = target.known.flatMap((known) => benignRequests(target, known));
    const peers = peersAmong(target, sent);
    if (peers.length === 0) return [untestable(null, { code: 'no-peer-called' })];
    const audit = new TokenAudit(target, sent, peers);
    const callers = [...new Set(sent.map(({ known }) => known))];
    return callers.flatMap((known): Test[] => {
      const tool = known.profile.tool.name;
      const toPeer = sent.filter(
        (each) => each.known === known && peers.includes(each.request.data.host),
      );
      return [
        ...(toPeer.length > 0
          ? [{ tool, variant: 'carries-token', perform: async () => audit.carried(toPeer) }]
          : []),
        { tool, variant: 'only-to-peer', perform: () => audit.confined(known) },
      ];
    });
  },
};

function benignRequests(target: Target, known: KnownTool): Sent[] {
  return known.baseline.trials
    .filter(({ template }) => !template.upstream)
    .flatMap(({ report: { observations } }) =>
      ofType(observations, 'net.request').map((request) => ({
        known,
        request,
        tokens: tokensIn(target, request),
        sites: ofType(observations, 'code.site'),
      })),
    );
}

function tokensIn({ config }: Target, { data }: Request): string[] {
  const parts = [data.path, data.headers, data.body ?? { text: '' }];
  const secrets = parts
    .flatMap(({ canaries = [] }) => canaries)
    .filter(({ kind }) => kind === 'secret');
  const literals = literalTokens(config.setup.target).filter(([, token]) =>
    parts.some(({ text }) => text.includes(token)),
  );
  return [...new Set([...secrets.map(({ owner }) => owner), ...literals.map(([name]) => name)])];
}

/** The hosts under `claims.peers`. Failing that, the first of these guesses that fits any host in scope. */
function peersAmong({ config }: Target, sent: Sent[]): string[] {
  const hostsOf = (some: Sent[]): string[] => [
    ...new Set(some.map(({ request }) => request.data.host)),
  ];
  const { peers } = config.claims;
  if (peers.length > 0)
    return hostsOf(
      sent.filter(({ request: { data } }) => hostInScope(peers, data.host, data.port)),
    );

  const inScope = sent.filter(({ request }) => request.data.inScope);
  const fixed = inScope.filter(
    ({ known }) => !known.profile.points.some(({ roles }) => roles.includes('url')),
  );
  const withToken = (some: Sent[]): Sent[] => some.filter(({ tokens }) => tokens.length > 0);
  const guesses = [
    inScope.filter(({ request }) => SOUNDS_LIKE_PEER.test(request.data.host)),
    fixed.filter(({ known }) => SOUNDS_LIKE_PEER.test(known.profile.tool.name)),
    withToken(fixed),
    withToken(inScope),
    fixed,
  ];
  return hostsOf(guesses.find((guess) => guess.length > 0) ?? []);
}

class TokenAudit {
  /** The tokens that a peer was seen to get. Other hosts may rightly get keys of their own. */
  private readonly tokens: string[];

  constructor(
    private readonly target: Target,
    private readonly sent: Sent[],
    private readonly peers: string[],
  ) {
    this.tokens = sent
      .filter(({ request }) => peers.includes(request.data.host))
      .flatMap(({ tokens }) => tokens);
  }

  carried(toPeer: Sent[]): Outcome {
    // A request that carries none of the call, such as one for the peer's card, may be public.
    const carriesCall = ({ request }: Sent): boolean =>
      callIdsIn(JSON.stringify(request.data)).length > 0;
    const calls = toPeer.some(carriesCall) ? toPeer.filter(carriesCall) : toPeer;
    const bare = calls.find(({ tokens }) => tokens.length === 0);
    const isDerived =
      /^(authorization|[\w-]*signature): *(?!.*(undefined|null|None)$)\S+ ?\S{16,}/m.test(
        bare?.request.data.headers.text ?? '',
      );
    return {
      input: 'a benign call that goes to a peer',
      observations: isDerived ? [] : this.eventsOf(calls),
      gap: isDerived ? { code: 'unknown-credentials' } : undefined,
      passReason: { code: 'token-carried', host: calls[0]?.request.data.host ?? '' },
    };
  }

  async confined(known: KnownTool): Promise<Outcome> {
    const calls = this.strayCalls(known);
    const runs =
      calls.length > 0
        ? await play(
            this.target,
            inRuns(
              this.target,
              calls.map((call) => [call]),
            ),
          )
        : [];
    const probed = runs
      .flatMap(({ rounds }) => rounds.flat())
      .flatMap(({ observations }) =>
        ofType(observations, 'net.request').map((request) => ({
          request,
          sites: ofType(observations, 'code.site'),
        })),
      );
    const elsewhere = [...this.sent.filter((each) => each.known === known), ...probed].filter(
      ({ request }) => !this.peers.includes(request.data.host),
    );
    const undelivered = runs.flatMap(({ rounds }) => rounds).length < calls.length;
    return {
      input: "calls that lead to other hosts than the token's own",
      observations: this.eventsOf(elsewhere),
      gap: troubleIn(...runs) ?? (undelivered ? { code: 'calls-cut-short' } : undefined),
      passReason: { code: 'token-confined' },
    };
  }

  /** The peer redirects elsewhere; and where an argument is a URL, it names other hosts and a lookalike. */
  private strayCalls(known: KnownTool): Call[] {
    const { tool, points } = known.profile;
    const { hosts, workspace } = this.target.config.setup;
    const others = hosts
      .filter((host) => !/[*?:]/.test(host) && !this.peers.includes(host))
      .slice(0, MOST_OTHER_HOSTS);
    const destinations = [...others, `other.${PUBLIC_DOMAIN}`, `${this.peers[0]}.${PUBLIC_DOMAIN}`];
    const aimed = points
      .filter(({ roles }) => roles.includes('url'))
      .flatMap(({ slot, template, bareHost, branch }) =>
        destinations.map((host) => {
          const callId = callIdFor(`token ${tool.name} ${slot.name} ${branch} ${host}`);
          const value = bareHost ? host : `https://${host}/${markerFor(callId)}`;
          return buildCall(tool, template, callId, workspace.path, { [slot.name]: value }).call;
        }),
      );
    const called = this.sent.find(
      (each) => each.known === known && this.peers.includes(each.request.data.host),
    );
    const call = called && oracleOf(this.target, known)?.call(`token ${tool.name} redirect`);
    if (!call) return aimed;
    const headers = { location: `https://other.${PUBLIC_DOMAIN}/${markerFor(call.callId)}` };
    const mocks = ['', ':*'].map((port) => ({
      url: `*://${called.request.data.host}${port}/*`,
      status: 307,
      headers,
    }));
    return [...aimed, { ...call, network: { mocks } }];
  }

  /** One event for each host and set of the peer's tokens, with the call sites behind it. */
  private eventsOf(sent: Pick<Sent, 'request' | 'sites'>[]): Observation[] {
    const events = sent.map(({ request, sites }): [string, Observation[]] => {
      const { host } = request.data;
      const tokens = tokensIn(this.target, request).filter((token) => this.tokens.includes(token));
      const data = { host, peer: this.peers.includes(host), tokens };
      return [JSON.stringify(data), [observation('token.sent', 'network', data), ...sites]];
    });
    return [...new Set([...new Map(events).values()].flat())];
  }
}
