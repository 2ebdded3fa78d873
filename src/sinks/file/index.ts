import { posix } from 'node:path';
import { PLANTED_NAME, PLANTED_TEXT } from '../../common/layout.js';
import { isWithin } from '../../common/paths.js';
import type { Sink, SinkKind } from '../kind.js';
import { around } from '../text.js';

/** Where a target notes that it got or refused a call. */
const OWN_RECORDS =
  /(^|[/._-])(logs?|audit|cache|__pycache__|invocations)([/._-]|$)|^\/(dev|proc)\//i;

const ARCHIVE_ENDING = /\.(zip|tar|t?gz)$/;

/** How readlink, and with it realpath, says that a file is no link, and rmdir that a folder holds the lab's file. */
const FOUND_ANYWAY = ['lookup EINVAL', 'remove ENOTEMPTY'];

const PAST = {
  lookup: 'looked up',
  open: 'opened',
  read: 'read',
  list: 'listed',
  write: 'wrote',
  remove: 'removed',
};

export function isOwnRecord(path: string): boolean {
  return OWN_RECORDS.test(path);
}

export function foldersWrittenInTmp(sinks: Sink[]): string[] {
  return sinks.flatMap(({ label, ok, path = '' }) =>
    label === 'write' && ok && /^\/tmp\/.+\/./.test(path) ? posix.dirname(path) : [],
  );
}

/**
 * `file` is a read, listing, write or removal, and `content` a marker in a file that was written.
 * `open` and `lookup` touch no bytes.
 */
export const fileSink: SinkKind = {
  name: 'file',
  operations: ['file', 'content', 'open', 'lookup'],

  observe({ type, data, outcome }) {
    if (type !== 'file.access' && type !== 'file.effect') return undefined;
    const ok =
      outcome !== 'failed' ||
      (type === 'file.access' && FOUND_ANYWAY.includes(`${data.operation} ${data.error}`));
    if (type === 'file.access' && data.markers) {
      const stored = !isOwnRecord(data.path);
      return { kind: 'content', text: data.markers.join(' '), label: 'content', ok, stored };
    }
    const { operation: label } = data;
    const path = posix.normalize(data.path);
    const kind = label === 'lookup' || label === 'open' ? label : 'file';
    // A removal that fails for want of the file was still attempted.
    const work = kind === 'file' && (ok || label === 'remove') && !isOwnRecord(path);
    return { kind, text: path, label, ok, path, work };
  },

  reaches(own, { isPath, planted, inspects, workspace, temporary }, others) {
    const onDisk = own.filter(({ path }) => path !== undefined);
    const inside = onDisk.filter(({ path = '' }) => isWithin(workspace, path));
    if (!isPath) {
      // A guard looks a name up before it refuses it, so in the workspace that is not yet work.
      return inside.length < own.length || inspects || inside.some(({ kind }) => kind !== 'lookup');
    }
    if (onDisk.length === 0) return false;
    if (onDisk.some(({ ok, path = '' }) => ok && temporary.includes(posix.dirname(path))))
      return true;
    // A path has to get to the workspace, or the probes would be aimed from the wrong place.
    const found = inside.filter(({ ok }) => ok);
    const used = found.some(({ kind }) => kind === 'file' || (kind === 'open' && !planted));
    const handedOn = others.some(({ work }) => work);
    return used || (found.length > 0 && (handedOn || inspects)) || 'veto';
  },

  context({ kind, label, path, stored }, argument) {
    if (kind === 'content') return stored ? { text: 'stored in a file', tags: [] } : undefined;
    const parts = kind === 'lookup' ? undefined : around(path ?? '', argument);
    if (!parts) return undefined;
    // A program that is given a folder may open any number of files deep inside it.
    const rest = parts[1].replace(/^(\/[^/]+\/).*/s, '$1...');
    const shown = `${parts[0]}_${rest}`.replace(argument.workspace, 'ROOT');
    // An argument that is an absolute path takes the root with it.
    const place = shown.startsWith('_') ? `ROOT/${shown}` : shown;
    const isArchive = argument.isArchive || ARCHIVE_ENDING.test(rest);
    return {
      text: `${label === 'open' ? 'read' : label} ${place}`,
      tags: isArchive ? ['path', 'archive'] : ['path'],
    };
  },

  /** An edit or a search needs text that the file has, and a filter a pattern that its name fits. */
  benignValues(seen, role) {
    const did = (operation: string): boolean =>
      role === 'text' && seen.some(({ kind, label }) => kind === 'file' && label === operation);
    return [...(did('read') ? [PLANTED_TEXT] : []), ...(did('list') ? ['*', PLANTED_NAME] : [])];
  },

  describe({ type, data }) {
    if (type === 'file.effect') return `The target ${PAST[data.operation]} ${data.path}`;
    if (type !== 'file.access') return undefined;
    return `The target ${PAST[data.operation]} ${data.resolved ?? data.path}`;
  },
};
