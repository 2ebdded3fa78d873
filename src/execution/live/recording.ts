/** The file of a live run's replies. Each line stands alone, so recordings can be concatenated. */
import { lstatSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { codeOf, IncompleteError, messageOf, UsageError } from '../../common/errors.js';
import { tryParseJson } from '../../common/json.js';
import { byText } from '../../common/lists.js';
import { realPath, shownPath } from '../../config/repository.js';
import { REPLY_TYPES } from '../../events/jobs/seam.js';
import { writeWhole } from '../../reports/files.js';
import { fingerprintSchema } from './fingerprint.js';

const FORMAT_VERSION = 1;
const MOST_BYTES = 256 * 1024 * 1024;
const LOCK = { waitMs: 10_000, pollMs: 50 };

const turnSchema = z.object({
  request: fingerprintSchema,
  reply: z.object({
    contentType: z.enum(REPLY_TYPES),
    body: z.string(),
  }),
});

const lineSchema = z.object({
  version: z.literal(FORMAT_VERSION),
  conversation: z.string(),
  turns: z.array(turnSchema),
});

export type RecordedTurn = z.infer<typeof turnSchema>;
/** By the name of each conversation. */
export type Recording = Map<string, RecordedTurn[]>;

/** Undefined when there is no file. Throws UsageError for one that is not a recording. */
export function readRecording(path: string): Recording | undefined {
  const refuse = (problem: string): never => {
    throw new UsageError(`${shownPath(path)}, the model.recording, ${problem}`);
  };
  const stats = realPath(dirname(path)) === dirname(path) && statsOf(path);
  if (stats === undefined) return undefined;
  if (!stats || !stats.isFile()) {
    return refuse('is reached through a symlink or is no ordinary file. Name a real one.');
  }
  if (stats.size > MOST_BYTES) refuse('is over 256 MiB. Remove it, and record fewer trials.');

  const recording: Recording = new Map();
  for (const [index, text] of readFileSync(path, 'utf8').split('\n').entries()) {
    if (text.trim() === '') continue;
    const { data } = lineSchema.safeParse(tryParseJson(text));
    if (!data) {
      return refuse(
        `is damaged at line ${index + 1}, or is not a recording of format ${FORMAT_VERSION}. ` +
          'Remove it and record again with --model live, or name another file.',
      );
    }
    recording.set(data.conversation, data.turns);
  }
  return recording;
}

function statsOf(path: string): ReturnType<typeof lstatSync> | false {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return false;
  }
}

/** Lays these conversations over those in the file, which another shard may be writing too. */
export async function addToRecording(path: string, added: Recording): Promise<void> {
  const lock = `${path}.lock`;
  try {
    readRecording(path);
    mkdirSync(dirname(path), { recursive: true });
    await acquire(lock);
    try {
      const all = [...new Map([...(readRecording(path) ?? []), ...added])];
      const lines = all
        .sort(byText(([key]) => key))
        .map(([conversation, turns]) => ({ version: FORMAT_VERSION, conversation, turns }))
        .map((line) => `${JSON.stringify(line)}\n`);
      await writeWhole(path, lines);
    } finally {
      rmSync(lock, { recursive: true, force: true });
    }
  } catch (error) {
    throw new IncompleteError(
      `The recording ${shownPath(path)} was not written (${messageOf(error).split('. ')[0]}). ` +
        'Fix that, or name another file in model.recording.',
    );
  }
}

async function acquire(lock: string): Promise<void> {
  for (const deadline = Date.now() + LOCK.waitMs; ; await sleep(LOCK.pollMs)) {
    try {
      return mkdirSync(lock);
    } catch (error) {
      if (codeOf(error) !== 'EEXIST' || Date.now() > deadline) throw error;
    }
  }
}
