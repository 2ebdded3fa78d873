import { type JsonObject, tryParseJson } from '../../common/json.js';
import { AWS_EVENT_STREAM, type RawReply } from '../../events/jobs/seam.js';
import { readAwsEvents } from './aws-event-stream.js';
import { objectOf, objectsOf, parseBody, stringOf } from './wire.js';

/** The events of a streamed reply, however it is framed. A whole reply is one event. Never throws. */
export function eventsIn(reply: RawReply): JsonObject[] {
  const { contentType, body } = reply;
  if (contentType === AWS_EVENT_STREAM) return [...readAwsEvents(reply)].flatMap(fromAws);
  if (tryParseJson(body) !== undefined) return objectsIn(body);
  return body.split('\n').flatMap((line) => objectsIn(line.replace(/^data:/, '')));
}

/** A `chunk` wraps an event in the model's own format. */
function fromAws([type, payload]: [string, string]): JsonObject[] {
  const event = objectOf(objectsIn(payload)[0]);
  if (type !== 'chunk') return [{ [type]: event }];
  return objectsIn(Buffer.from(stringOf(event.bytes) ?? '', 'base64').toString());
}

function objectsIn(json: string): JsonObject[] {
  return objectsOf(parseBody(Buffer.from(`{"is":${json}}`))?.is);
}
