/** Claims are compared by the kind of each value, so that a new claim needs no code here. */
import { isObject } from '../../common/json.js';
import { type Claims, claimsAuth } from '../keys/claims.js';
import type { Document } from '../reader/document.js';
import { type Path, showPath } from '../reader/problems.js';
import type { ConfigFile } from '../schema.js';
import { type Change, covers } from './change.js';

export function loosenedClaims(base: Document<ConfigFile>, head: Document<ConfigFile>): Change[] {
  /** A claim is a switch, a list of things to verify, a ceiling, a name, or a map of these. */
  function weakened(path: Path, old: unknown, now: unknown): Change[] {
    const name = showPath(path);
    if (old === undefined || old === false || old === now) return [];
    if (isObject(old)) {
      return Object.entries(old).flatMap(([key, value]) =>
        weakened([...path, key], value, isObject(now) ? now[key] : undefined),
      );
    }
    if (Array.isArray(old)) {
      const kept = new Set([now].flat().map(shown));
      const dropped = old.map(shown).filter((item) => !kept.has(item));
      return dropped.map((item) => ({ path, text: `${item} is dropped from ${name}` }));
    }
    if (now === undefined || now === false) return [{ path, text: `${name} is dropped` }];
    const isCeiling = typeof old === 'number' && typeof now === 'number';
    if (isCeiling && now < old) return [];
    const [from, to] = [base.spellingOf(path) ?? shown(old), head.spellingOf(path) ?? shown(now)];
    return [{ path, text: `${name} is ${isCeiling ? 'raised' : 'changed'} from ${from} to ${to}` }];
  }
  const [old, now] = [base.value.claims, head.value.claims];
  return [
    ...weakened(['claims'], comparable(old), comparable(now)),
    ...newApprovalRequests(old, now),
  ];
}

/** `inbound` is written out as its halves, so that either spelling compares as the same. */
function comparable(claims: Claims): Claims {
  const halves = (['token', 'origin'] as const).filter((half) => claimsAuth(claims, half));
  const auth = [...halves, ...claims.auth.filter((each) => each === 'outbound')];
  return { ...claims, auth, approvalRequests: [] };
}

/** This list excuses effects, so unlike the others it is weaker when it grows. */
function newApprovalRequests(old: Claims, now: Claims): Change[] {
  if (old.approval.length === 0) return [];
  return now.approvalRequests
    .filter((place) => !old.approvalRequests.some((known) => covers(known, place)))
    .map((place) => ({
      path: ['claims', 'approvalRequests'],
      text: `New approval request: an effect at ${place} no longer needs approval`,
    }));
}

function shown(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}
