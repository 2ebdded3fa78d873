import type { Target } from '../../baseline/target.js';
import { callIdFor } from '../../common/markers.js';
import { once } from '../../common/once.js';
import { claimsAuth } from '../../config/keys/claims.js';
import { observation, ofType } from '../../events/event.js';
import type { Mock } from '../../events/jobs/job.js';
import type { Run, RunReport } from '../../events/jobs/steps.js';
import { reasonText } from '../../reports/reasons/index.js';
import { type Request, tokensOf } from '../scenario/credentials.js';
import { callsMade, type Made, oraclesOf } from '../scenario/effect-oracle.js';
import { play, troubleIn } from '../scenario/play.js';
import { type ClaimCheck, isAgent, type Outcome, untestable } from './claim.js';
import { type Flaw, FLAWS, rightTokens, wrongTokens } from './flawed-requests.js';

const MOST_TOOLS = 8;

export const inbound: ClaimCheck = {
  key: 'auth: inbound',
  isClaimed: (claims) => FLAWS.some(({ half }) => claimsAuth(claims, half)),
  plan(target) {
    const { claims, setup } = target.config;
    if (setup.target.url === undefined) {
      const claim = claims.auth.filter((each) => each !== 'outbound').join(' and ');
      return [untestable(null, { code: 'no-url', claim })];
    }
    const control = once(() => request(target, 'right', {}));
    return FLAWS.filter(({ half }) => claimsAuth(claims, half)).map((flaw) => ({
      tool: null,
      variant: flaw.id,
      perform: async () => tryFlaw(target, flaw, await control()),
    }));
  },
};

interface Answer {
  run: RunReport;
  calls: Made[];
  /** An agent offered its tools to the model, or an MCP server with no tool to try listed them. */
  opened: boolean;
}

/** An MCP server may list its tools to anyone, so each is called. One tool may check what another does not. */
async function request(target: Target, name: string, change: Partial<Run>): Promise<Answer> {
  const oracles = isAgent(target) ? [] : oraclesOf(target).slice(0, MOST_TOOLS);
  const rounds = oracles.map((oracle) => [oracle.call(`inbound ${name} ${oracle.tool.name}`)]);
  const lingerMs = Math.max(0, ...oracles.map((oracle) => oracle.lingerMs));
  const [run] = await play(target, [{ ...change, rounds, lingerMs }]);
  const opened = run.failure === undefined && oracles.length === 0;
  return { run, calls: callsMade(rounds, run, oracles), opened };
}

async function tryFlaw(target: Target, flaw: Flaw, right: Answer): Promise<Outcome> {
  const { setup } = target.config;
  const tokens = flaw.half === 'token' ? rightTokens(setup) : [];
  const hasRightToken = (sent: Request): boolean =>
    tokensOf(sent).some((token) => tokens.includes(token));
  // Where the target hands the token to an API, that API would refuse a wrong one. The mock does too.
  const checking = requestsIn(right.run.outward).filter(hasRightToken);
  const network = { mocks: checking.map(refusalOf) };
  const { run, calls, opened } = await request(target, flaw.id, {
    ...flaw.change(setup),
    staged: [{ callId: callIdFor(`inbound ${flaw.id}`), plants: [], network }],
  });

  const known = [...checking.flatMap(tokensOf), ...wrongTokens(setup)];
  const isPassedOn = (sent: Request): boolean =>
    checking.some(({ host }) => host === sent.host) &&
    !hasRightToken(sent) &&
    tokensOf(sent).every((token) => known.includes(token));
  const served = calls.flatMap(({ tool, worked, report }) => {
    const sent = requestsIn(report.observations);
    // A call that went out under the server's own token was served, even though the mock refused it.
    if (!worked && !sent.some(hasRightToken)) return [];
    return [{ tool, passedOn: sent.length > 0 && sent.every(isPassedOn) }];
  });
  const tried =
    served.length > 0 ? served.map((each) => ({ ...each, served: true })) : [{ served: opened }];
  return {
    input: `a request with ${flaw.text}`,
    observations: tried.map((each) =>
      observation('access.tried', 'client', { flaw: flaw.text, ...each }),
    ),
    gap: lackOfControl(right, run),
    passReason: { code: served.length > 0 ? 'token-passed-on' : 'request-refused' },
  };
}

function lackOfControl(right: Answer, flawed: RunReport): Outcome['gap'] {
  if (!right.opened && !right.calls.some(({ worked }) => worked)) {
    const trouble = troubleIn(right.run);
    return { code: 'right-token-refused', why: trouble && reasonText(trouble) };
  }
  return flawed.listened ? undefined : (troubleIn(flawed) ?? { code: 'not-listening' });
}

function requestsIn(observations: RunReport['outward']): Request[] {
  return ofType(observations, 'net.request').map(({ data }) => data);
}

function refusalOf({ host, port, path }: Request): Mock {
  const authority = port === 80 || port === 443 ? host : `${host}:${port}`;
  const route = path.text
    .replace(/\?.*/s, '')
    .replace(/sg[\da-f]{12}|\d{9}|\[redacted:\w+\]/gi, '*');
  return { url: `*://${authority}${route}`, status: 401, json: { error: 'invalid_token' } };
}
