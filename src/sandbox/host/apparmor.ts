/** What Ubuntu's AppArmor policy may put in the sandbox's way, and the commands that lift it. */
import { runOnHost } from './requirements.js';

export interface Restriction {
  /** Says what it does, as a sentence without its full stop. */
  effect: string;
  applies(): Promise<boolean>;
  /** Commands for root. Neither outlasts a reboot. */
  lift: string[];
  restore: string[];
}

const SETTING = 'kernel.apparmor_restrict_unprivileged_userns';
const UNSHARE_PROFILE = '/etc/apparmor.d/unshare-userns-restrict';

/** In the order in which to lift them. bwrap's own profile is not here: the sandbox runs under it. */
const RESTRICTIONS: Restriction[] = [
  {
    effect: 'AppArmor restricts user namespaces',
    applies: async () => (await runOnHost(['sysctl', '-n', SETTING])).output === '1',
    lift: ['sysctl', '-w', `${SETTING}=0`],
    restore: ['sysctl', '-w', `${SETTING}=1`],
  },
  {
    effect: 'AppArmor denies capabilities to whatever unshare starts',
    async applies() {
      const { output } = await runOnHost(['unshare', 'cat', '/proc/self/attr/current']);
      return output.includes('unpriv_unshare');
    },
    lift: ['apparmor_parser', '--remove', UNSHARE_PROFILE],
    restore: ['apparmor_parser', '--replace', UNSHARE_PROFILE],
  },
];

export async function restrictionsInForce(): Promise<Restriction[]> {
  const inForce = await Promise.all(RESTRICTIONS.map((each) => each.applies()));
  return RESTRICTIONS.filter((_, index) => inForce[index]);
}
