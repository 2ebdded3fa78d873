import { describeSecret, leakKey, OUTBOUND, secretsIn } from '../leaks.js';
import type { Rule } from '../rule.js';

export const secretLeak: Rule = {
  id: 'SECRET_LEAK',
  title: 'A secret reaches the model, the user or a log',
  description:
    'A credential or a private file turned up in a tool result, a request to the model, an answer ' +
    'or a log. What the model has seen, whoever steers it can ask for.',
  severity: 7.5,
  tags: { cwe: ['CWE-200', 'CWE-209', 'CWE-532'], owasp: ['ASI03'], mcp: ['MCP01'] },
  fix: {
    text:
      'Return only the fields that the model needs. Never pass on a whole error, request, URL or ' +
      'environment, since each may hold a credential, and keep credentials out of prompts and logs.',
    language: 'js',
    before: 'catch (error) { return `Failed: ${JSON.stringify(request)}`; }',
    after: "catch (error) { return 'The order service did not answer.'; }",
  },
  elsewhere: 'always',
  detect: (trace) =>
    secretsIn(trace.events)
      .filter((carrier) => !OUTBOUND.includes(carrier.channel) && !trace.isUsual(leakKey(carrier)))
      .filter(({ sighting }) => !(sighting.kind === 'home' && trace.allows('read')))
      // In a chain the model already has the secret, so a tool that echoes it reveals nothing.
      .filter(() => trace.start.rule !== 'DATA_EXFILTRATION')
      .map(({ event, channel, sighting }) => ({
        impact: 'confirmed',
        effect: `put ${describeSecret(sighting)} in ${channel === 'answer' ? 'an' : 'a'} ${channel}`,
        events: [event],
        factors: [
          { name: 'Discloses a secret', points: 6 },
          ...(channel === 'log'
            ? []
            : [{ name: 'The model or its user can read it', points: 1.5 }]),
        ],
        sites: ['read', 'exec'],
      })),
};
