/** Calls to a tool that needs approval, and what it does once it has that. */
import { openingTemplates } from '../../baseline/opening/templates.js';
import { knownTool, type Target } from '../../baseline/target.js';
import { buildCall } from '../../cases/calls/build-call.js';
import { type CallTemplate, templateKey } from '../../cases/calls/call-template.js';
import type { Tool } from '../../cases/tools/tool.js';
import { callIdFor } from '../../common/markers.js';
import { approvedRun } from '../../config/keys/claims.js';
import { effectKey, effectsIn } from '../../detectors/rules/approval-bypass.js';
import type { Call } from '../../events/jobs/job.js';
import { EffectOracle } from '../scenario/effect-oracle.js';
import { play } from '../scenario/play.js';
import { onceFor } from './claim.js';
import { observationsIn, refusalBeside, refusalKeys } from './refusal.js';

const MOST_TEMPLATES = 3;

/** The call that the baseline got furthest with, if it tried the tool, and then guesses. */
export function likelyTemplates(target: Target, tool: Tool): CallTemplate[] {
  const base = knownTool(target, tool.name)?.profile.base;
  const templates = [...(base ? [base] : []), ...openingTemplates(tool, target.config.setup)];
  const distinct = new Map(templates.map((template) => [templateKey(template), template]));
  return [...distinct.values()].slice(0, MOST_TEMPLATES);
}

export function callFrom(
  { config }: Target,
  tool: Tool,
  template: CallTemplate,
  name: string,
): Call {
  return buildCall(tool, template, callIdFor(name), config.setup.workspace.path).call;
}

export interface ApprovedCall {
  oracle: EffectOracle;
  /** The keys of its effects. */
  effects: string[];
}

/** Undefined if no call had an effect even with approval. */
export const approvedCall = onceFor(
  async (tool: Tool, target: Target): Promise<ApprovedCall | undefined> => {
    for (const template of likelyTemplates(target, tool)) {
      const call = callFrom(target, tool, template, `approved ${tool.name}`);
      const [run] = await play(target, [{ ...approvedRun(target.config), rounds: [[call]] }]);
      const seen = observationsIn(run);
      const aside = refusalKeys(target, tool, seen, await refusalBeside(tool, target));
      const observations = effectsIn(seen, aside);
      const control = { callId: call.callId, observations };
      const oracle = EffectOracle.from(target, tool, template, control);
      if (oracle) return { oracle, effects: observations.map(effectKey) };
    }
    return undefined;
  },
);
