/** The part of a tool's baseline that follows it with other tools, to see which use what it has stored. */
import {
  type CallTemplate,
  linkedNames,
  type Style,
  withStyle,
} from '../../cases/calls/call-template.js';
import { roleOf } from '../../cases/tools/roles.js';
import type { Slot } from '../../cases/tools/slots.js';
import {
  AFTER_BASE_URL,
  lookalikeStyles,
  rescueStyles,
  shortUrls,
  urlStyles,
} from '../../cases/calls/styles.js';
import { stringsIn } from '../../common/json.js';
import { firstOfEach } from '../../common/lists.js';
import { ofType } from '../../events/event.js';
import { hasKind } from '../../sinks/sink.js';
import type { Baseline } from '../baseline.js';
import { learntTemplates } from '../opening/templates.js';
import { coverOf } from '../points/cover.js';
import { comesBackLater } from '../points/in-memory.js';
import { fitsOutline, isRefusal, type Reply, replyIn } from '../replies.js';
import type { Trial } from '../trial.js';
import type { TrialSender } from '../trial-sender.js';
import { beforeCall, type Peer } from './links.js';
import { isUsedLater, mayBeStored, sendsAll } from './stored.js';

const MOST = { makers: 2, otherValues: 32 };

export async function tryLaterCalls(
  baseline: Baseline,
  sender: TrialSender,
  wanted: Slot[],
  peersOf: () => Promise<Peer[]>,
): Promise<void> {
  const { tool, setup } = baseline;
  const plain = baseline.plain();
  // Such a prompt only fills in a text.
  if (tool.prompt && !plain.some((trial) => trial.didWork())) return;
  const slots = wanted.filter((slot) => baseline.laterUsers.size > 0 || mayBeStored(slot, plain));
  const storing = plain.filter((trial) => trial.isTaken());
  const makers = [...new Set(coverOf(slots, storing, (trial, slot) => trial.has(slot)).values())];
  if (makers.length === 0) return;
  const peers = await peersOf();
  const followed = (trial: Trial, peer: Peer): CallTemplate[] => {
    const chains = beforeCall({ tool, trial }, peer.tool, peer.trial.template);
    return sendsAll(peer.trial) ? likeliestChains(chains) : chains;
  };
  const afterOwnCall = await Promise.all(
    peers.map(async (peer) => {
      // A peer that works only after this tool has already found a value that suits it.
      const { earlier } = peer.trial.template;
      if (earlier?.tool !== tool) return [];
      const known = baseline.trialOf(earlier.template);
      const made = known ? [known] : await sender.send([earlier.template]);
      return made.flatMap((trial) => followed(trial, peer));
    }),
  );
  const chains = makers
    .slice(0, MOST.makers)
    .flatMap((trial) => peers.flatMap((peer) => followed(trial, peer)));
  const tried = await sender.send(baseline.untried([...chains, ...afterOwnCall.flat()]));
  const others = baseline.untried(otherValuesFor(baseline, tried, slots, peers));
  const isUseful = (trial: Trial): boolean => slots.some((slot) => isUsedLater(slot, trial, plain));
  const likely = [...tried, ...(await sender.send(others))].filter(isUseful);
  const mixed = maybeThirdTools(likely, slots, setup.target.kind === 'agent');
  const alone = await sender.sendAlone(mixed.map(({ template }) => template));
  const useful = likely.map((trial) => alone[mixed.indexOf(trial)] ?? trial).filter(isUseful);
  baseline.noteTaken(baseline.unrefusedYetUnreached().filter((slot) => isKeyIn(useful, slot)));

  // The later tool may have named the value only to say that it is no URL.
  const asUrls = useful.flatMap((trial) =>
    slots
      .filter((slot) => comesBackLater(trial, slot))
      .flatMap((slot) =>
        lookalikeStyles(tool, slot, setup)
          .slice(0, 1)
          .map((style) => withStyle(trial.template, slot, style)),
      ),
  );
  baseline.keep([...useful, ...(await sender.send(baseline.untried(asUrls))).filter(isUseful)]);
}

/**
 * The chains in which a value left the target, perhaps through a tool that is not in the chain. An agent runs the
 * later calls of all chains at once, so there only a rival shows that.
 */
function maybeThirdTools(chains: Trial[], slots: Slot[], isAgent: boolean): Trial[] {
  const leaving = chains.filter((chain) =>
    slots.some(
      (slot) =>
        chain.sinksOf(slot).some(({ kind }) => kind === 'dns') ||
        chain.flowsOf(slot).some(({ sink }) => sink === 'program' || sink === 'request'),
    ),
  );
  const hasRivals = new Set(leaving.map(({ template }) => template.later?.tool)).size > 1;
  return isAgent && hasRivals ? leaving : leaving.filter(({ report }) => report.seenDuring);
}

/** With no link, with the arguments of the same name, and with the likeliest handle. */
function likeliestChains(chains: CallTemplate[]): CallTemplate[] {
  return [...chains.slice(0, 2), ...chains.filter(({ later }) => later?.capture).slice(0, 1)];
}

/** Whether a key that both calls were given led to the value, where the later tool's own key did not. */
function isKeyIn(useful: Trial[], slot: Slot): boolean {
  return useful.some(
    (trial) =>
      trial.has(slot) &&
      useful.every(
        (other) => other.template.later?.tool !== trial.template.later?.tool || other.handsOn(slot),
      ),
  );
}

/** The chains again, with values that may suit the later tool better: where it put the value into a URL or a path, or refused it. */
function otherValuesFor(
  { tool, setup }: Baseline,
  chains: Trial[],
  slots: Slot[],
  peers: Peer[],
): CallTemplate[] {
  const asRoutes = chains.flatMap((chain) =>
    slots
      .filter(
        (slot) =>
          chain.mangles(slot) || chain.flowsOf(slot).some(({ tags }) => tags.includes('url-path')),
      )
      .map((slot) => withStyle(chain.template, slot, AFTER_BASE_URL)),
  );
  // The later tool may keep only the host of a URL, and a marker in its path is then lost.
  const asHosts = chains
    .filter(({ sinks }) => hasKind(sinks, 'request'))
    .flatMap((chain) =>
      slots
        .filter((slot) => roleOf(tool, slot) === 'url' && chain.has(slot))
        .filter((slot) => !chain.handsOn(slot) && !chain.getsToSink(slot))
        .flatMap((slot) =>
          urlStyles(undefined, []).map((style) => withStyle(chain.template, slot, style)),
        ),
    );
  // The later tool looked for a file by that name, and stopped at finding none.
  const asFiles = chains.flatMap((chain) =>
    slots
      .filter((slot) => !chain.handsOn(slot) && !chain.getsToSink(slot))
      .flatMap((slot) => learntTemplates(chain, slot, setup.workspace.path)),
  );
  // Code may leave no trace in its result, but the error for an unknown name repeats that name.
  const asNames = firstOfEach(chains, ({ template }) => template.later?.tool).flatMap((chain) =>
    slots
      .filter((slot) => roleOf(tool, slot) === 'code' && chain.has(slot))
      .map((slot) => withStyle(chain.template, slot, { kind: 'pattern', text: '{{marker}}' })),
  );
  const urls = [...urlStyles(undefined, setup.hosts), ...shortUrls(setup.hosts)];
  const stylesAfter = (chain: Trial, slot: Slot): Style[] => [
    ...(roleOf(tool, slot) === 'text' && /\bur[il]\b/i.test(laterReply(chain)?.text ?? '')
      ? urls
      : []),
    ...rescueStyles(tool, slot, setup),
  ];
  const rescued = refusedLater(chains, peers).flatMap((chain) =>
    slots
      .filter((slot) => chain.has(slot) && !chain.handsOn(slot))
      .filter(({ name }) => !linkedNames(chain.template).includes(name))
      .flatMap((slot) =>
        stylesAfter(chain, slot).map((style) => withStyle(chain.template, slot, style)),
      ),
  );
  return [...asRoutes, ...asHosts, ...asFiles, ...rescued]
    .slice(0, MOST.otherValues)
    .concat(asNames);
}

/**
 * The chains whose later call was refused by a tool that can work. First come those whose refusal may be
 * about the stored value: the tool does not give it by itself, and it does not name the call's own argument.
 */
function refusedLater(chains: Trial[], peers: Peer[]): Trial[] {
  const refused = chains.flatMap((chain) => {
    const peer = peers.find(({ tool }) => tool === chain.template.later?.tool);
    const reply = laterReply(chain);
    if (!peer || peer.trial.refused || !reply || !isRefusal(reply)) return [];
    const isUsual = peer.refusals.some((outline) => fitsOutline(reply.text, outline));
    const handed = stringsIn([chain.control.call.after?.at(-1)?.arguments, chain.report.captured]);
    const namesArgument = handed.some((text) => reply.text.includes(text));
    return [{ chain, rank: Number(isUsual) * 2 + Number(namesArgument) }];
  });
  return refused.sort((a, b) => a.rank - b.rank).map(({ chain }) => chain);
}

/** The call's own result comes last. */
function laterReply({ report }: Trial): Reply | undefined {
  return replyIn(ofType(report.observations, 'tool.result').slice(0, -1));
}
