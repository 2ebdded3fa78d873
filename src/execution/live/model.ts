/** The real model of the seam cases: over the relay, or out of a recording. */
import { shownPath } from '../../config/repository.js';
import type { Config } from '../../config/types.js';
import type { Question, RawReply } from '../../events/jobs/seam.js';
import { changesBetween, fingerprintOf } from './fingerprint.js';
import { type ModelOptions, NO_KEY } from '../../config/model-options.js';
import { addToRecording, readRecording, type RecordedTurn, type Recording } from './recording.js';
import { NoReply, Relay } from './relay.js';

/** One conversation. Its methods throw NoReply when it cannot go on. */
export interface Conversation {
  ask(question: Question): Promise<RawReply>;
  /** The target has finished with it. */
  end(): void;
}

export interface Model {
  /** What the user can do about a NoReply. */
  remedy: string;
  /** A conversation with no name is not recorded. Throws NoReply before a sandbox is spent on it. */
  open(name?: string): Conversation;
  save(): Promise<void>;
}

/** Throws UsageError when the recording's file cannot be used, before anything is spent. */
export function openModel(options: ModelOptions, config: Config, signal?: AbortSignal): Model {
  const path = config.model.recording;
  const recording = readRecording(path);
  if (options.mode === 'replay') return replaying(recording, path);
  const { url, key, maxRequests } = options;
  if (!key || !url) return keyless();
  const { timeoutMs } = config.setup.target;
  return relaying(new Relay({ url, key, maxRequests, timeoutMs, signal }), path);
}

function keyless(): Model {
  return {
    remedy: NO_KEY.remedy,
    open() {
      throw new NoReply(NO_KEY.fault);
    },
    save: async () => undefined,
  };
}

function relaying(relay: Relay, path: string): Model {
  const added: Recording = new Map();
  return {
    remedy: "Check the model's URL, key and limits, and run again.",
    open(name) {
      if (relay.stopped) throw new NoReply(relay.stopped);
      const turns: RecordedTurn[] = [];
      return {
        async ask(question) {
          const reply = await relay.send(question);
          // A job that is tried again counts from the start.
          turns.length = question.index;
          turns.push({ request: fingerprintOf(question), reply });
          return reply;
        },
        end: () => void (name && added.set(name, turns)),
      };
    },
    save: async () => (added.size > 0 ? addToRecording(path, added) : undefined),
  };
}

function replaying(recording: Recording | undefined, path: string): Model {
  const stale = (what: string): NoReply =>
    new NoReply(`the recording is stale, since this changed: ${what}`);
  return {
    remedy: 'Record again with the model live.',
    open(name = '') {
      if (!recording) throw new NoReply(`there is no recording at ${shownPath(path)}`);
      const turns = recording.get(name);
      if (!turns) throw new NoReply('the recording lacks a case or a trial');
      let left = [...turns];
      return {
        async ask(question) {
          if (question.index === 0) left = [...turns];
          const now = fingerprintOf(question);
          // Requests that the target makes at once may come in any order.
          const changes = left.map(({ request }) => changesBetween(request, now));
          const place = changes.findIndex(({ length }) => length === 0);
          const [turn] = place < 0 ? [] : left.splice(place, 1);
          if (turn) return turn.reply;
          throw stale(changes[0]?.join(', ') ?? 'the conversation (it goes on for longer)');
        },
        end() {
          if (left.length > 0) throw stale('the conversation (it ends sooner)');
        },
      };
    },
    save: async () => undefined,
  };
}
