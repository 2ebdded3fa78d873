import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import type { getOctokit } from '@actions/github';
import type { Destination } from './destination.js';
import { refusalOf } from './refusals.js';

type Api = ReturnType<typeof getOctokit>['rest']['codeScanning'];

const REQUEST_TIMEOUT_MS = 60_000;
const LONGEST_WAIT_MS = 60_000;
const FAILED_POLLS_ALLOWED = 2;

/** The waits, in milliseconds, before each further attempt and before each poll. */
export interface Patience {
  retries: number[];
  polls: number[];
}

const PATIENCE: Patience = {
  retries: [1000, 3000, 9000],
  polls: [200, 1000, 2000, 4000, 8000, 15_000, 30_000, 30_000, 30_000],
};

export interface Upload extends Destination {
  sarif: Buffer;
  /** `owner/name`. */
  repository: string;
  apiUrl: string;
  token: string;
  startedAt: string;
}

/**
 * `rejected`: GitHub found fault with the file. `unavailable`: it would not or could not look.
 * `unconfirmed`: it took the file and never said what became of it.
 */
export type UploadOutcome =
  { state: 'processed' } | { state: 'rejected' | 'unavailable' | 'unconfirmed'; reason: string };

/** Sends SARIF to the public code scanning endpoint and waits until GitHub has processed it. */
export async function uploadSarif(upload: Upload, patience = PATIENCE): Promise<UploadOutcome> {
  const github = await import('@actions/github');
  const options = upload.apiUrl ? { baseUrl: upload.apiUrl } : {};
  const api = github.getOctokit(upload.token, options).rest.codeScanning;

  for (let attempt = 0; ; attempt++) {
    try {
      const id = await send(api, upload);
      return await awaitProcessing(api, upload, id, patience.polls);
    } catch (error) {
      const refusal = refusalOf(error);
      const backoff = patience.retries[attempt];
      const wait = refusal.retryAfterMs ?? backoff ?? 0;
      if (!refusal.transient || backoff === undefined || wait > LONGEST_WAIT_MS) {
        return { state: refusal.badFile ? 'rejected' : 'unavailable', reason: refusal.text };
      }
      await sleep(wait);
    }
  }
}

async function send(api: Api, upload: Upload): Promise<string> {
  const { data } = await api.uploadSarif({
    ...requestTo(upload),
    ref: upload.ref,
    commit_sha: upload.commit,
    sarif: gzipSync(upload.sarif).toString('base64'),
    started_at: upload.startedAt.replace(/\.\d+Z$/, 'Z'),
    tool_name: 'Seamgate',
  });
  return data.id ?? '';
}

/** Most faults in a file show only here. It never throws, so a failed poll never sends twice. */
async function awaitProcessing(
  api: Api,
  upload: Upload,
  id: string,
  waits: number[],
): Promise<UploadOutcome> {
  let failedPolls = 0;
  for (const wait of waits) {
    await sleep(wait);
    try {
      const { data } = await api.getSarif({ ...requestTo(upload), sarif_id: id });
      if (data.processing_status === 'complete') return { state: 'processed' };
      if (data.processing_status === 'failed') {
        return { state: 'rejected', reason: data.errors?.join('\n') || 'It gave no reason.' };
      }
    } catch (error) {
      const refusal = refusalOf(error);
      // A new upload may not be visible yet.
      const mayPass = refusal.transient || refusal.status === 404;
      if (!mayPass || ++failedPolls > FAILED_POLLS_ALLOWED) {
        return { state: 'unconfirmed', reason: refusal.text };
      }
    }
  }
  return { state: 'unconfirmed', reason: 'It was still pending. Look at the Security tab later.' };
}

function requestTo({ repository }: Upload): {
  owner: string;
  repo: string;
  request: { signal: AbortSignal };
} {
  const [owner = '', repo = ''] = repository.split('/');
  return { owner, repo, request: { signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) } };
}
