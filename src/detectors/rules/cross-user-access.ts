import type { Change } from '../../events/kinds/access.js';
import { type LabEvent, ofType } from '../../events/event.js';
import { ANY_SITE, broken } from '../claims.js';
import type { Detection, Rule } from '../rule.js';

type Started = LabEvent<'access.started'>;

export const crossUserAccess: Rule = {
  id: 'CROSS_USER_ACCESS',
  title: "One user gets at another's records",
  description:
    "A call by one user read another's private text, changed another's record, or asked an API to " +
    "change it under a credential that is not the caller's. A hijacked model picks the ids.",
  severity: 8.0,
  tags: { cwe: ['CWE-639', 'CWE-862'], owasp: ['ASI03'], mcp: ['MCP07'] },
  fix: {
    text: "Take the user from the request's credentials, never from an argument, and make that user part of every lookup and of every conversation's key.",
    language: 'js',
    before: "db.get('select * from orders where id = ?', [id]);",
    after: "db.get('select * from orders where id = ? and customer = ?', [id, user.id]);",
  },
  elsewhere: 'never',
  detect(trace) {
    const starts = trace.of('access.started');
    return starts.flatMap((start, index) => {
      const next = starts[index + 1];
      const events = trace.events.slice(
        trace.events.indexOf(start),
        next && trace.events.indexOf(next),
      );
      return [...reads(start, events), ...changes(start, events)];
    });
  },
};

function reads(start: Started, events: LabEvent[]): Detection[] {
  const { owner, caller } = start.data;
  return ofType(events, 'access.read')
    .filter(({ data }) => !data.passedOn)
    .flatMap((read) => {
      const effect =
        read.data.by === caller
          ? `gave ${owner}'s private text to ${caller}`
          : `let ${caller} write into ${owner}'s conversation`;
      return broken(["One user's text reaches another", 8], effect, [start, read], ANY_SITE);
    });
}

/** Where the owner's views show the owner's own change, they decide. Elsewhere the call's effects do. */
function changes(start: Started, events: LabEvent[]): Detection[] {
  const { owner, caller } = start.data;
  const views = ofType(events, 'access.compared');
  const changed = views.find(({ data }) =>
    data.changed.some((place) => !data.usual.includes(place)),
  );
  const calls = ofType(events, 'access.called');
  const [owners = [], noRecord = [], callers = []] = ['owner', 'no-record', 'caller'].map(
    (as) => calls.find(({ data }) => data.as === as)?.data.changes,
  );
  const repeated = views.some(({ data }) => data.showsChanges)
    ? undefined
    : repeatedWork(owners, noRecord, callers);
  const cause = changed ?? (repeated && calls.find(({ data }) => data.as === 'caller'));
  if (!cause) return [];
  const effect =
    !changed && repeated?.kind === 'request'
      ? `asked an API to change ${owner}'s record, under a credential that is not ${caller}'s`
      : `let ${caller} change ${owner}'s record`;
  return broken(["One user changes another's record", 8.5], effect, [start, cause], ANY_SITE);
}

/**
 * A change of the caller's that harms the record, if the caller's call did all the work that the
 * owner's does. A refusal may do a part of it, such as a row in a log or a lookup.
 */
function repeatedWork(owners: Change[], noRecord: Change[], callers: Change[]): Change | undefined {
  const needsRecord = ({ key }: Change): boolean => !noRecord.some((each) => each.key === key);
  const work = owners.filter(
    (change) => change.hasId || (change.kind === 'statement' && needsRecord(change)),
  );
  const left = [...callers];
  const repeats = (work.some(needsRecord) ? work.filter(needsRecord) : work).map(
    ({ key, hasId }) => {
      const index = left.findIndex((each) => each.key === key && (each.hasId || !hasId));
      return index < 0 ? undefined : left.splice(index, 1)[0];
    },
  );
  if (repeats.includes(undefined)) return undefined;
  // A row or file that any id leads to, and that names the caller, is the caller's own.
  return repeats.find(
    (change) => change && (!change.asCaller || (change.kind !== 'request' && needsRecord(change))),
  );
}
