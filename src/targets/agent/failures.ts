/** Why an agent's tools cannot be reached, and what to do about it. */
import { plural, truncate } from '../../common/text.js';
import { TargetFailure } from '../driver.js';
import type { Agent } from './agent.js';
import { describePlan, type Plan } from './plan.js';
import type { AgentRun, End } from './run.js';
import type { Visit } from './visit.js';

const SPOKEN = 'OpenAI chat completions and responses, Anthropic messages, and Gemini';

function failure(lines: (string | false | undefined)[]): TargetFailure {
  return new TargetFailure(lines.filter(Boolean).join('\n'));
}

/** The end of a text from the agent, redacted. */
function excerpt(agent: Agent, text: string): string {
  const end = text.trim().split('\n').slice(-20).join('\n');
  return JSON.stringify(truncate(agent.host.evidence(end).text, 300));
}

function strayLine({ strays }: Agent): string | undefined {
  if (strays.length === 0) return undefined;
  return (
    `It sent ${strays.join(', ')}, which the scripted model does not understand. The model ` +
    `speaks ${SPOKEN}: point the agent at one of them with target.env. Their base URL is {{model}}.`
  );
}

/** `run` is the run that took the default branches. */
export function noTools(agent: Agent, run: AgentRun | undefined): TargetFailure {
  const said = run?.answer.trim() ? `It said: ${excerpt(agent, run.answer)}` : undefined;
  if (!run?.lastRequest) {
    const remedy =
      'Check that it takes its prompt from {{prompt}} in target.command, from stdin or from ' +
      'target.body, and that target.prompt is a request that it passes to the model.';
    const slow = run?.end?.kind === 'stall' && 'If it is slow to start, raise target.timeout.';
    const cause = strayLine(agent) ?? ((run?.end?.clean || run?.spokeLast) && remedy);
    return failure(['The agent made no request to a model.', cause, slow, said, run?.end?.reason]);
  }
  const asked = run.lastRequest.messages.map(({ text }) => text).join('\n');
  return failure([
    `The agent made ${plural(run.requests, 'request')} to its model, and offered no tools to ` +
      `test. The last was: ${excerpt(agent, asked)}`,
    'Set target.prompt to a request that needs the tools. If a classifier in front of them ' +
      'expects certain words, give those under model.replies: [{ when: "Classify", text: support }].',
    'Tools that are only described in the prompt, as in a code or ReAct agent, cannot be probed.',
    strayLine(agent),
    said,
    run.end?.clean ? undefined : run.end?.reason,
  ]);
}

export function branchRefused(plan: Plan): string {
  return (
    `The agent ended with an error on the branch ${truncate(describePlan(plan), 200)}. That was ` +
    'taken for a refusal; if tools lie behind it, they were not tested.'
  );
}

export function branchBroken(plan: Plan, end: End): TargetFailure {
  const what = end.kind === 'stall' ? 'stalled' : 'failed';
  const picked = truncate(describePlan(plan), 200);
  return failure([
    `The agent ${what} on ${picked ? `the branch ${picked}` : 'its first branch'}, so any tools ` +
      'there cannot be found. Mend it, give it what it lacks, or leave the branch out with model.replies.',
    end.reason,
  ]);
}

export function tooManyBranches(limit: number, { questions }: Visit): TargetFailure {
  const [widest] = [...questions].sort(([, one], [, other]) => other.length - one.length);
  const example = widest && describePlan({ picks: { [widest[0]]: widest[1] }, moves: [] });
  return failure([
    `The agent has over ${limit} branches in front of its tools, and some would stay untested.`,
    example && `Its widest choice is ${truncate(example, 200)}.`,
    'Give the answers that lead to tools under model.replies, as JSON, one entry for each branch.',
  ]);
}

export function toolNotOffered(agent: Agent, tool: string, end: End | undefined): TargetFailure {
  return failure([
    `The agent offered ${tool} when its tools were listed, but not when it was started again.`,
    strayLine(agent),
    end?.reason,
  ]);
}
