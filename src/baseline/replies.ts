/** Reads the replies to benign calls. Their wording steers the baseline, and never a finding. */
import { isObject, type Json, tryParseJson } from '../common/json.js';
import { countPhrase, wordsOf } from '../common/text.js';
import { exceptionsIn } from '../common/tracebacks.js';
import { type Observation, ofType } from '../events/event.js';

export interface Reply {
  text: string;
  isError: boolean;
}

const REFUSING =
  /^\s*[❌⛔🚫]|^\W*(no|nope|only)\b|\b(\w*error|\w*exception|invalid|illegal|bad|unknown|unsupported|unrecogni[sz]ed|unavailable|unauthori[sz]ed|denied|refused|rejected|forbidden|blocked|fail(ed|ure)|cannot|unable|must|required|missing|expected|exceeded|sorry|please|not|no such|too (long|short|many|large))\b|n't\b/iu;
const BLOCKED =
  /\b(Errno \d+|ENOENT|EACCES|ECONNREFUSED|ENOTFOUND|timed out|(is|are) (currently )?(disabled|turned off)|outside (\w+ ){0,3}(director|folder|workspace|root|sandbox))/i;
/** The words for an error or a failure in Chinese, Japanese, Korean, Russian, German, French, Portuguese and Italian. */
const IN_OTHER_LANGUAGES =
  /[错錯][误誤]|失[败敗]|无效|无法|未找到|不存在|不支持|エラー|오류|실패|ошибк|не удалось|\b(fehler|fehlgeschlagen|erreur|erro|errore)\b|échec|échoué/iu;
const ERROR_FIELD = /^(err|errors?|error_?(message|description)|is_?error)$/i;
/** What follows a success is otherwise advice, as in `Added. Please do not add it again.` */
const REFUSING_AFTER_SUCCESS =
  /\b(\w*error|\w*exception|invalid|illegal|unauthori[sz]ed|denied|refused|rejected|forbidden|blocked|fail(ed|ure)|unable|could ?n[o']t)\b/i;
/** A line of a report with no value, as in `- Title: Not set`. That of a credential or a status may be the complaint. */
const BLANK_FIELD =
  /\n(?!.*(key|token|auth|error|status|result))[^\w\n]*\w[\w ]{0,30}:\W{0,4}(unknown|not (set|specified|available|provided))(?=\n|$)/gi;
const NO_ERROR = /\b\w*error\w*["']? ?[:=] ?(null|none|false|0|\[\])/gi;
/** A long reply that starts so is a prompt for the model, unless it asks for another call or setting. */
const INSTRUCTING =
  /\b(please|you must)\b(?! (first|be|provide|specify|give|enter|pass|supply|set|use|choose|select|check|(re)?try|log ?in|sign|auth\w+|configure|call|run)\b)/gi;
const LONG_REPLY_CHARACTERS = 800;
const SUCCEEDED =
  /\b(success\w*|added|created|saved|stored|updated|deleted|removed|sent|done|approved|set to)\b|成功/i;
/** Python's SDKs may keep the message of a tool's exception from the client, and log it. */
export const WITHHOLDING = /^Error (executing|calling) tool \S+$/;
/** Words for a budget that has been used up. urllib3 says `Max retries exceeded` of any closed port. */
export const SPENT = /limit|budget|quota|too many|(?<!retries )exceed|exhaust|again in|later|busy/i;
/** A refusal says so at once. Further on, such words belong to the content. */
const READ_CHARACTERS = 120;
const START_CHARACTERS = 24;
/** Markers, random ids, times and durations. */
const VOLATILE = /sg[\da-f]{12}|[\da-f-]{8,}(T[\d:.+-]+Z?)?|\d+(:\d+)+|\d{6,}|[\d.]+ ?m?s\b/gi;

/** The reply to the call itself, which is recorded after those of its later calls. */
export function replyIn(observations: Observation[]): Reply | undefined {
  const data = ofType(observations, 'tool.result').at(-1)?.data;
  if (!data) return undefined;
  const { text } = data.reply;
  const reason = data.isError && WITHHOLDING.test(text) && loggedReason(observations, text);
  return { text: reason ? `${text}: ${reason}` : text, isError: Boolean(data.isError) };
}

/** The message of the exception that the SDK turned into this reply. */
function loggedReason(observations: Observation[], reply: string): string | undefined {
  const log = ofType(observations, 'target.output').map(({ data }) => data.output.text);
  const raised = exceptionsIn(log.join('')).findLast(
    (text) => !text.replace(/\s+/g, ' ').includes(reply),
  );
  return raised?.replace(/^\S+ /, '');
}

/** The lines that report a failure, of those that the target logged during a call. */
export function failuresLoggedIn(observations: Observation[]): string[] {
  return ofType(observations, 'target.output')
    .flatMap(({ data }) => (data.stream === 'answer' ? [] : data.output.text.split('\n')))
    .filter((line) => REFUSING_AFTER_SUCCESS.test(line.replace(NO_ERROR, '')));
}

/** What a reply says, without the keys and quotes of its JSON. */
export function wordingOf(text: string): string {
  const valuesIn = (value: Json): string[] =>
    typeof value === 'object' ? Object.values(value ?? {}).flatMap(valuesIn) : [String(value)];
  const json = tryParseJson(text);
  return json === undefined ? text : valuesIn(json).join('\n');
}

export function isRefusal({ text, isError }: Reply): boolean {
  return isError || refuses(tryParseJson(text) ?? text);
}

function refuses(value: Json | undefined): boolean {
  if (typeof value === 'string') {
    const opening = value
      .slice(0, READ_CHARACTERS * 2)
      .replace(BLANK_FIELD, (line) => '\n'.padEnd(line.length))
      .slice(0, READ_CHARACTERS);
    const start = value.length > LONG_REPLY_CHARACTERS ? opening.replace(INSTRUCTING, '') : opening;
    const [sentence = ''] = start.split(/[.!](?:\s|$)|\n/, 1);
    if (!SUCCEEDED.test(sentence))
      return [REFUSING, BLOCKED, IN_OTHER_LANGUAGES].some((words) => words.test(start));
    return REFUSING.test(sentence) || REFUSING_AFTER_SUCCESS.test(start);
  }
  if (!isObject(value)) return false;
  const { success, ok, status, message, detail, result } = value;
  const isSet = (field: Json | undefined): boolean =>
    Array.isArray(field) ? field.length > 0 : Boolean(field);
  const hasError = Object.keys(value).some((key) => ERROR_FIELD.test(key) && isSet(value[key]));
  if (hasError || success === false || ok === false) return true;
  // A tool that takes several items may answer for each under its name.
  const [item, ...others] = Object.values(value);
  if (isObject(item) && others.length === 0 && [item.status, item.result].includes('error'))
    return true;
  // The flag may speak only of the transport, so it excuses no more than a request to the model.
  const isAdvice = typeof message === 'string' && [success, ok, status].includes(true);
  const said = isAdvice ? message.replace(INSTRUCTING, '') : message;
  return [status, said, detail, result].some(refuses);
}

/** The reply without what was sent, and without what differs from call to call anyway. */
export function outlineOf(text: string, sent: string[]): string {
  const spellings = sent
    .flatMap((value) => [value, JSON.stringify(value).slice(1, -1)])
    .filter((value) => value !== '')
    .sort((a, b) => b.length - a.length);
  return spellings
    .reduce((rest, value) => rest.replaceAll(patternFor(value), '_'), text)
    .replace(VOLATILE, '_');
}

/** A few letters stand inside ids and markers by chance, whose remains would then differ from call to call. */
function patternFor(value: string): string | RegExp {
  return /^[a-z]{1,3}$/i.test(value) ? new RegExp(`(?<![^\\W_])${value}(?![^\\W_])`, 'g') : value;
}

/** Equal for two replies of one kind, whatever the state that they go on to list. */
export function startOf(outline: string): string {
  // A number, a hash or an encoded text differs with every value.
  const isComputed = (word: string): boolean => /\d/.test(word) || word.length > START_CHARACTERS;
  return outline
    .slice(0, READ_CHARACTERS * 4)
    .replace(/[\w.+/=-]+/g, (word) => (isComputed(word) ? '0' : word))
    .slice(0, START_CHARACTERS);
}

/** Whether the text is the outline with anything in the place of each value. */
export function fitsOutline(text: string, outline: string): boolean {
  const [first = '', ...parts] = outline.split('_');
  let at = first.length;
  const found = parts.every((part) => (at = text.indexOf(part, at)) >= 0);
  return text.startsWith(first) && found && text.endsWith(parts.at(-1) ?? first);
}

/** Whether the text has the argument's own name, as it is spelt or in words. */
export function namesArgument(text: string, name: string): boolean {
  return countPhrase(wordsOf(text).join(' '), wordsOf(name.replace(/^.*\./, '')).join(' ')) > 0;
}
