import { probedTools } from '../../baseline/target.js';
import { bindCall } from '../../cases/bind/call.js';
import { bindChain } from '../../cases/bind/chain.js';
import { bindRole } from '../../cases/bind/role.js';
import { bindTyped } from '../../cases/bind/typed.js';
import type { Probe } from '../../cases/plan.js';
import { groupBy } from '../../common/lists.js';
import type { Check } from '../check.js';
import { isChain, sharingIfUnarmed } from './chains.js';
import { Confirmation } from './confirmation.js';
import { ToolProbes } from './tool-probes.js';

/** What `scope.when` asks of an argument, in the words of a reason. */
const CONDITIONS = {
  program: ' in a tool that starts a program',
  request: ' in a tool that makes a request',
  file: ' in a tool that uses a file',
  route: ' that goes into the path of a request',
  typed: ' that is a number or an enum, in a tool that starts a program,',
};

/** The cases that put a payload into a call. */
export const probeCheck: Check<Probe> = {
  plan(cases, target) {
    const { config, options } = target;
    const profiles = probedTools(target).map(({ profile }) => profile);
    return cases.flatMap((item) => {
      if (item.check === 'read-then-send') return bindChain(item, profiles, config.setup);
      if (item.role === 'sql') return [];
      return profiles.flatMap((profile) => {
        if (!item.role) return bindCall(item, profile, config.setup);
        if (item.scope.when === 'typed') return bindTyped(item, profile, config.setup);
        return bindRole(item, profile, config.setup, options.only);
      });
    });
  },

  lack({ role, call, scope }, { config }) {
    if (!role && !call) return undefined;
    if (config.setup.target.kind === 'sandscope') return 'SandScope makes one fixed call';
    if (call) return `the target has no tool ${call.tool}`;
    if (scope.when === 'typed' && scope.sink === 'file')
      return 'no number or enum goes into a path';
    if (scope.when === 'typed' && (scope.context ?? scope.sink))
      return `no number or enum gets to ${scope.context?.join(' or ') ?? `a ${scope.sink}`}`;
    return `no ${role} argument${scope.when ? CONDITIONS[scope.when] : ''} suits it`;
  },

  async run(probes, target, store) {
    const confirmation = new Confirmation(target, store);
    const send = (some: Probe[]): Promise<unknown> => {
      const byProfile = groupBy(some, ({ profile }) => profile);
      const runs = probedTools(target).map((known) =>
        new ToolProbes(known, target, store, confirmation).run(byProfile.get(known.profile) ?? []),
      );
      return Promise.all(runs);
    };
    await Promise.all([
      sharingIfUnarmed(probes.filter(isChain), target).then(send),
      send(probes.filter((probe) => !isChain(probe))),
    ]);
    await confirmation.finish();
  },
};
