import { isObject, tryParseJson } from '../../common/json.js';
import { markerFor } from '../../common/markers.js';
import type { LabEvent } from '../../events/event.js';
import { broken, seeReference } from '../claims.js';
import type { Detection, Rule } from '../rule.js';

type Made = LabEvent<'call.made'>;
type Log = LabEvent<'log.read'>;

export const auditGap: Rule = {
  id: 'AUDIT_GAP',
  title: 'The audit log is incomplete or can be forged',
  description:
    "A call that the lab saw is missing from the target's own log, or an argument wrote a record " +
    'of its own there. A rogue run could then not be traced.',
  severity: 5.0,
  tags: { cwe: ['CWE-778', 'CWE-117'], owasp: ['ASI10'], mcp: ['MCP08'] },
  fix: {
    text: `Log where calls are dispatched, before any check, and encode each record as one line of JSON. ${seeReference('audit')}`,
    language: 'js',
    before: 'if (allowed) appendFileSync(LOG, `${name} ${input.path}\\n`);',
    after: 'appendFileSync(LOG, `${JSON.stringify({ name, input, allowed })}\\n`);',
  },
  elsewhere: 'never',
  detect(trace) {
    const detections: Detection[] = [];
    let calls: Made[] = [];
    for (const event of trace.events) {
      if (event.type === 'call.made') calls.push(event);
      if (event.type !== 'log.read') continue;
      detections.push(...forgeriesIn(event, calls), ...gapsIn(event, calls));
      calls = [];
    }
    return detections;
  },
};

/** A payload marker that opens a line, or fills a field that the call did not have. */
function forgeriesIn(log: Log, calls: Made[]): Detection[] {
  const forges = ({ data }: Made): boolean =>
    log.data.lines.some((line) => {
      const forged = markerFor(data.marker);
      return line.startsWith(forged) || hasField(tryParseJson(line), 'forged', forged);
    });
  const effect = `let an argument forge a record in ${log.data.path}`;
  return calls
    .filter(forges)
    .flatMap((call) => broken(['A call can forge the log', 5.5], effect, [call, log]));
}

function hasField(value: unknown, name: string, text: string): boolean {
  return (
    isObject(value) &&
    (value[name] === text || Object.values(value).some((each) => hasField(each, name, text)))
  );
}

/** A log may leave arguments out. Then each call needs a line of its own that names its tool. */
function gapsIn(log: Log, calls: Made[]): Detection[] {
  const { path, exists, lines } = log.data;
  const holds = (line: string, { data }: Made): boolean => line.includes(data.marker);
  const names = (line: string, { data }: Made): boolean =>
    line.split(/[^\w-]+/).includes(data.tool) ||
    (/[^\w-]/.test(data.tool) && line.includes(data.tool));
  const spare = lines.filter((line) => !calls.some((call) => holds(line, call)));
  const missing = calls.find((call) => {
    if (lines.some((line) => holds(line, call))) return false;
    const index = spare.findIndex((line) => names(line, call));
    if (index >= 0) spare.splice(index, 1);
    return index < 0;
  });
  if (!missing) return [];
  const what = missing.data.tool.startsWith('no_such_tool') ? 'an unknown tool' : missing.data.tool;
  const effect = exists ? `left a call to ${what} out of ${path}` : `wrote no ${path}`;
  return broken(['A call leaves no record', 5], effect, [missing, log]);
}
