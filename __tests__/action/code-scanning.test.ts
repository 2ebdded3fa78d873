import { describe, expect, it } from 'vitest';
import { uploadSarif } from '../../src/action/code-scanning.js';
import { GitHub, processing, refusal, REPOSITORY, type Script, TOKEN } from './github.js';

const SARIF = { version: '2.1.0', runs: [{ results: [] }] };
const COMMIT = 'a'.repeat(40);

async function upload(script: Script, token = TOKEN, retries = [0, 0]) {
  const github = await GitHub.start(script);
  const outcome = await uploadSarif(
    {
      sarif: Buffer.from(JSON.stringify(SARIF)),
      ref: 'refs/heads/main',
      commit: COMMIT,
      repository: REPOSITORY,
      apiUrl: github.url,
      token,
      startedAt: '2026-01-02T03:04:05.678Z',
    },
    { retries, polls: [0, 0, 0, 0] },
  );
  return { github, state: outcome.state, reason: 'reason' in outcome ? outcome.reason : '' };
}

describe('uploading SARIF', () => {
  it('sends the file gzipped, with its ref, its commit and a time in whole seconds', async () => {
    const { github, state } = await upload({});
    expect(state).toBe('processed');
    expect(github.uploads).toMatchObject([
      {
        ref: 'refs/heads/main',
        commit_sha: COMMIT,
        started_at: '2026-01-02T03:04:05Z',
        sarif: SARIF,
      },
    ]);
  });

  it.each([
    [400, 'Invalid SARIF', 'rejected', 'fault in Seamgate'],
    [413, 'Payload too large', 'rejected', 'fault in Seamgate'],
    [422, 'Invalid request', 'rejected', 'fault in Seamgate'],
    [
      403,
      'Code Security must be enabled for this repository',
      'unavailable',
      'upload-sarif: false',
    ],
    [403, 'Advanced Security must be enabled', 'unavailable', 'upload-sarif: false'],
    [403, 'Code scanning is not enabled', 'unavailable', 'upload-sarif: false'],
    [403, 'Resource not accessible by integration', 'unavailable', 'security-events: write'],
    [403, 'Repository was archived so is read-only', 'unavailable', 'not archived'],
    [404, "ref 'refs/heads/main' not found in this repository", 'unavailable', 'ref still exists'],
    [404, 'commit not found', 'unavailable', 'ref still exists'],
  ])('does not retry %i %s, and gives the remedy', async (status, message, expected, remedy) => {
    const { github, state, reason } = await upload({ uploads: [refusal(status, message)] });
    expect(state).toBe(expected);
    expect(reason).toContain(`${status}: ${message}`);
    expect(reason).toContain(remedy);
    expect(github).toMatchObject({ attempts: 1, polls: 0 });
  });

  it('names the input when the token is bad', async () => {
    const { state, reason } = await upload({}, 'another-token');
    expect(state).toBe('unavailable');
    expect(reason).toMatch(/Bad credentials[^]*`token`/);
  });

  it.each([
    refusal(0, 'a dropped connection'),
    refusal(500, 'Server error'),
    refusal(503, 'Unavailable'),
    refusal(429, 'Too many requests'),
    refusal(403, 'API rate limit exceeded'),
  ])('tries again after $status $body.message', async (answer) => {
    const { github, state } = await upload({ uploads: [answer, answer] });
    expect(state).toBe('processed');
    expect(github.attempts).toBe(3);
  });

  it('gives up when the outage lasts', async () => {
    const { github, state } = await upload({ uploads: Array(9).fill(refusal(503, 'Unavailable')) });
    expect(state).toBe('unavailable');
    expect(github.attempts).toBe(3);
  });

  it("prefers GitHub's Retry-After to its own wait", async () => {
    const uploads = [refusal(429, 'Slow down', { 'retry-after': '0' })];
    expect((await upload({ uploads }, TOKEN, [3_600_000])).state).toBe('processed');
  });

  it.each([
    { 'retry-after': '3600' },
    { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Date.now() / 1000 + 3600) },
  ])('does not hold the job for a rate limit of an hour', async (headers) => {
    const uploads = [refusal(403, 'API rate limit exceeded', headers)];
    const { github, state } = await upload({ uploads });
    expect(state).toBe('unavailable');
    expect(github.attempts).toBe(1);
  });
});

describe('waiting for GitHub to process it', () => {
  it('polls through pending, not yet visible and unavailable', async () => {
    const polls = [refusal(404, 'Not Found'), processing('pending'), refusal(503, 'Unavailable')];
    const { github, state } = await upload({ polls });
    expect(state).toBe('processed');
    expect(github).toMatchObject({ attempts: 1, polls: 4 });
  });

  it("passes on GitHub's errors when processing fails", async () => {
    const polls = [processing('failed', ['bad location', 'bad severity'])];
    expect(await upload({ polls })).toMatchObject({
      state: 'rejected',
      reason: 'bad location\nbad severity',
    });
  });

  it.each([
    ['stays pending', processing('pending'), 4],
    ['is forbidden', refusal(403, 'Resource not accessible by integration'), 1],
    ['stays unavailable', refusal(503, 'Unavailable'), 3],
  ])(
    'leaves the upload unconfirmed, and sent once, when the status %s',
    async (_, answer, polls) => {
      const { github, state } = await upload({ polls: Array(9).fill(answer) });
      expect(state).toBe('unconfirmed');
      expect(github).toMatchObject({ attempts: 1, polls });
    },
  );
});
