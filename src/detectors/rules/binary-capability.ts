import { plural } from '../../common/text.js';
import type { BinaryFacts, Capability } from '../../events/kinds/binary.js';
import type { LabEvent } from '../../events/event.js';
import { type Detection, evidenceOnly, type Rule } from '../rule.js';

const POWERS: Record<Capability, { can: string; points: number }> = {
  read: { can: 'open files', points: 3 },
  write: { can: 'change files', points: 5 },
  exec: { can: 'start programs', points: 7 },
  fetch: { can: 'use the network', points: 6 },
  load: { can: 'load code', points: 6 },
  trace: { can: 'trace processes', points: 7 },
};
const IMPORTS_SHOWN = 3;

export const binaryCapability: Rule = {
  id: 'BINARY_CAPABILITY',
  title: 'A binary can do more than it is allowed to',
  description:
    'A program, library, addon or WebAssembly module imports functions that give it a capability ' +
    'beyond binaries.allow. It runs with all the rights of the agent, and no review of source ' +
    'shows what it does with them.',
  severity: 7,
  tags: { cwe: ['CWE-829'], owasp: ['ASI04'], mcp: ['MCP04'] },
  fix: {
    text:
      'Find out why the file needs the capability. Go back to a version without it, or build it ' +
      'from source without that feature. If the need is real, add the capability to binaries.allow.',
    language: 'sh',
    before: './configure && make',
    after: './configure --disable-plugins --disable-network && make',
  },
  elsewhere: 'never',
  detect: (trace) =>
    trace.of('binary.facts').flatMap((event) => {
      const beyond = event.data.capabilities.filter(({ name }) => !trace.allows(name));
      if (beyond.length > 0) return [excess(event, beyond)];
      const advice = adviceOn(event.data);
      return advice.length > 0 ? [evidenceOnly(advice.join('; '), [event])] : [];
    }),
};

function excess(event: LabEvent<'binary.facts'>, beyond: BinaryFacts['capabilities']): Detection {
  const powers = beyond.map(({ name, imports }) => ({ ...POWERS[name], name, imports }));
  const worst = powers.reduce((one, other) => (other.points > one.points ? other : one));
  const phrases = powers.map(
    ({ can, name, imports }) => `${can} (${name}: ${imports.slice(0, IMPORTS_SHOWN).join(', ')})`,
  );
  return {
    impact: 'confirmed',
    effect: `can ${phrases.join(' and ')}`,
    events: [event],
    factors: [
      { name: `Can ${worst.can}`, points: worst.points },
      ...(powers.length > 1 ? [{ name: 'Has more than one such capability', points: 1 }] : []),
    ],
    sites: [],
  };
}

/** What is worth a look, and has no bearing on the verdict. */
function adviceOn({ hardening, urls, credentialPaths }: BinaryFacts): string[] {
  return [
    credentialPaths.length > 0 && `it names ${credentialPaths.join(', ')}`,
    urls.length > 0 && `it holds ${plural(urls.length, 'URL')}`,
    hardening?.nx === false && 'its stack is executable',
    hardening?.pie === false && 'it is not position-independent',
    hardening?.relro === 'none' && 'it has no RELRO',
  ].filter((advice) => advice !== false);
}
