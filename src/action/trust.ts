import { UsageError } from '../common/errors.js';
import type { Checkout } from './checkout.js';
import { isPrivilegedPullRequest, type Workflow } from './workflow.js';

/**
 * Throws when a job that holds secrets may have checked out a pull request. There are many ways to
 * fetch one, so the checkout must prove that it is the base, unchanged.
 */
export function refuseUntrustedCode(workflow: Workflow, checkout: Checkout): void {
  if (!isPrivilegedPullRequest(workflow) || isUnchangedBase(workflow, checkout)) return;
  throw new UsageError(
    `Seamgate refuses to run a pull request's code under ${workflow.event}, where the job holds ` +
      "the repository's secrets and a token that can write. The checkout is not the base branch " +
      'as committed. Trigger this workflow with `on: pull_request`, which works for forks too.',
  );
}

function isUnchangedBase({ sha, payload }: Workflow, checkout: Checkout): boolean {
  const head = checkout.commit('HEAD');
  const proposed = [payload.pull_request?.head?.sha, payload.workflow_run?.head_sha];
  const trusted = [sha, payload.pull_request?.base?.sha];
  if (!head || proposed.includes(head) || !trusted.includes(head)) return false;
  return checkout.isUnchanged();
}
