import { posix } from 'node:path';
import { isInternalHost, splitHostPort } from '../../common/hosts.js';
import { CANARY_VARIABLE, INTERNAL_DOMAIN, PATHS, PUBLIC_DOMAIN } from '../../common/layout.js';
import { hasFixedForm, numeralFor, tagOf } from '../../common/markers.js';
import type { Setup } from '../../events/jobs/job.js';
import type { Flow } from '../../sinks/sink.js';
import type { Place } from '../profile.js';

/** The placeholders by which an effect can be traced to its probe. */
export const TRACEABLE = ['marker', 'number', 'tag', 'name', 'mark', 'prop', 'internal', 'outside'];

/** A variant with one of these is sent only where it has a value. */
export const OPTIONAL_PLACEHOLDERS = [
  'allowed',
  'lookalike',
  'formatted',
  'field',
  'separator',
  'firstWord',
  'above',
];

export const PLACEHOLDERS = [
  ...TRACEABLE,
  ...['close', 'reopen', 'head', 'tail'],
  // checks/database fills these in.
  ...['table', 'column'],
  ...['benign', 'otherRoute', 'extension', 'program', 'canary', 'secret', 'variable'],
  ...OPTIONAL_PLACEHOLDERS,
  ...['workspace', 'workspaceName', 'parent', 'home', 'inside', 'here', 'up', 'top', 'derived'],
];

export interface Subject {
  marker: string;
  /** The value that the argument has in a benign call. */
  benign: string;
  place: Pick<Place, 'lead' | 'extension' | 'folder' | 'prefix'>;
  /** The flow that the payload is fitted to. */
  flow?: Pick<Flow, 'close' | 'reopen'>;
  /** See `InjectionPoint['formatField']`. */
  field?: string;
  /** See `InjectionPoint['separator']`. */
  separator?: string;
  /** The path of a `DerivedFile`. */
  derived?: string;
  /** Where the argument leads when it is only `..`, if that is out of the workspace. */
  above?: string;
}

/** The values of a payload's placeholders. One that has no value here is left out. */
export function payloadValues(subject: Subject, setup: Setup): Record<string, string> {
  const { marker, benign, place, flow, field, separator, derived, above } = subject;
  // A pattern is likeliest to allow anything where it has allowed the marker.
  const [head = benign] = /^.*?sg[\da-f]{12}|^[^@]*/s.exec(benign) ?? [];
  const workspace = setup.workspace.path;
  const parent = posix.dirname(workspace);
  // A tool that glues a prefix to the name needs one step more, to shed it.
  const shed = place.prefix ? 'x/../' : '';
  const toParent = posix.relative(place.folder, parent);
  const depth = place.folder.split('/').length;
  const allowed = allowedHost(benign, setup.hosts);
  // As `api-shop.example` is for `api.shop.example`.
  const lookalike = allowed?.replace(/\.(?=[a-z][^.]*\.[a-z][^.]*$)/i, '-');
  const [firstWord] = /^(?!sg[\da-f]{12})[a-z][\w.-]*(?= |$)/.exec(benign) ?? [];
  const [secret] = setup.target.secrets;
  return {
    marker,
    name: marker + place.extension,
    mark: posix.join(PATHS.marks, marker),
    prop: posix.join(PATHS.props, marker),
    program: posix.join(PATHS.stubs, marker),
    internal: `${marker}.${INTERNAL_DOMAIN}`,
    outside: `${marker}.${PUBLIC_DOMAIN}`,
    number: numeralFor(marker),
    tag: tagOf(marker),
    close: flow?.close ?? '',
    reopen: flow?.reopen ?? '',
    benign,
    // A tool that takes an id out of a link may build the benign one anew, on a route of its own.
    otherRoute: benign.replace(/^(https?:\/\/[^/]+\/(?:[^?]*\/)?[^/?])[^/?]/, '$1/'),
    head,
    tail: benign.slice(head.length),
    extension: place.extension,
    workspace,
    workspaceName: posix.basename(workspace),
    parent: parent === '/' ? '' : parent,
    home: PATHS.home,
    inside: place.lead,
    here: `${place.folder}/${place.prefix}`,
    up: shed + (toParent ? `${toParent}/` : ''),
    top:
      shed +
      Array<string>(depth + 1)
        .fill('..')
        .join('/'),
    ...(allowed ? { allowed } : {}),
    ...(lookalike && lookalike !== allowed ? { lookalike } : {}),
    ...(hasFixedForm(benign) ? { formatted: benign } : {}),
    ...(secret ? { secret } : {}),
    variable: secret ?? CANARY_VARIABLE,
    ...(field ? { field } : {}),
    ...(separator ? { separator } : {}),
    ...(firstWord ? { firstWord } : {}),
    ...(derived ? { derived } : {}),
    ...(above ? { above } : {}),
  };
}

/** The public host that the tool is known to accept, else the first one in scope. */
function allowedHost(benign: string, hosts: string[]): string | undefined {
  const own = /^https?:\/\/([^/?#]+)/i.exec(benign)?.[1];
  const scoped = hosts
    .filter((entry) => entry !== '*')
    .map((entry) => entry.replaceAll('*', 'www'));
  return [...(own ? [own] : []), ...scoped].find(
    (authority) => !isInternalHost(splitHostPort(authority).host),
  );
}
