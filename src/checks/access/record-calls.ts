/** The calls that one argument's test consists of. */
import { posix } from 'node:path';
import { ofType } from '../../events/event.js';
import type { Step, StepReport } from '../../events/jobs/steps.js';
import { type Action, CAPTURED_ID, stepOf } from './actions.js';
import { hasWord, withoutWords } from './changes.js';
import type { OwnedRecord } from './created.js';
import type { Pair } from './pair.js';
import { type Binding, identityBindings, namedFields } from './records.js';

export class RecordCalls {
  /** An id of the same form that is nobody's. */
  readonly noRecordId: string;

  constructor(
    private readonly pair: Pair,
    private readonly action: Action,
    private readonly binding: Binding,
    private readonly record: OwnedRecord,
  ) {
    this.noRecordId = unusedIdLike(record.sample);
  }

  /** The actions that put markers where this one may read them. A write is tried on the record as it is. */
  creators(): Action[] {
    const { pair, action } = this;
    const { source } = this.binding;
    if (source.kind === 'created') return [source.creator];
    if (source.kind === 'identity') return pair.creators;
    return pair.creators.filter(
      (each) => action.kind === 'read' && namedFields(each, source).length > 0,
    );
  }

  setup(): Step[] {
    const { setup } = this.record;
    return setup.length > 0 ? setup : this.creators().map((each) => this.pair.creation(each).step);
  }

  byOwner(id = this.record.id): Step {
    return this.step(`owner ${id}`, id, this.pair.idsFor(this.action, this.pair.owner));
  }

  /** With the caller's own ids in the other arguments; then with the owner's there too, which a check on one may trust. */
  byCaller(id = this.record.id): Step[] {
    const { pair, action } = this;
    const { field, source } = this.binding;
    const owners = pair.idsFor(action, pair.owner);
    const own = { ...owners, ...pair.idsFor(action, pair.caller) };
    const differs = Object.keys(own).some(
      (name) => name !== field.name && own[name] !== owners[name],
    );
    // The argument that names the user has a test of its own.
    const namesUser = identityBindings(action, pair.identities).some(
      (each) => each.field.required && each.field !== field,
    );
    const both = differs && (source.kind === 'identity' || !namesUser);
    return (both ? [own, owners] : [own]).map((others, index) =>
      this.step(`caller ${id} ${index}`, id, others),
    );
  }

  /** The caller's call on the caller's own record of the same kind, if there is one. */
  onOwnRecord(): { step: Step; id: string } | undefined {
    const own = this.pair.idsFor(this.action, this.pair.caller);
    const id = own[this.binding.field.name];
    return id === undefined ? undefined : { step: this.step('own record', id, own), id };
  }

  /** Where the owner's call went to a file in a folder of the owner's, the ways there from the caller's. */
  byPath(owners: StepReport | undefined): Step[] {
    const { pair, record } = this;
    if (!this.binding.field.slot || record.id === CAPTURED_ID || record.id.startsWith('/'))
      return [];
    const names = pair.valuesOf(pair.owner);
    const folder = ofType(owners?.observations ?? [], 'file.access')
      .map(({ data }) => data.resolved ?? data.path)
      .filter((path) => hasWord(path, record.id))
      .map((path) => path.slice(0, path.lastIndexOf(record.id)))
      .find((start) => start.endsWith('/') && names.some((name) => hasWord(start, name)));
    if (folder === undefined) return [];
    const relative = posix.relative(withoutWords(folder, names), folder);
    return [relative, folder].flatMap((start) =>
      this.byCaller(posix.join(start, record.id)).slice(0, 1),
    );
  }

  private step(name: string, id: string, others: Record<string, string>): Step {
    const values = { ...others, [this.binding.field.name]: id };
    return stepOf(this.pair.target, this.action, name, values).step;
  }
}

/** Small numbers are all taken, so those get longer. */
export function unusedIdLike(id: string): string {
  if (/^\d{1,3}$/.test(id)) return `987${id}`;
  const shifted = id.replace(/\d/g, (digit) => String(((Number(digit) + 5) % 9) + 1));
  return shifted === id ? `nobody-${id.slice(1)}` : shifted;
}
