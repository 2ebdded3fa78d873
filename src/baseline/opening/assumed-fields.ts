/**
 * An object whose schema lists no field as required is given all of them. A filter that takes only one of its
 * operators refuses that, whichever field is being tried.
 */
import type { CallTemplate } from '../../cases/calls/call-template.js';
import { optionalIn, without } from '../../cases/calls/omissions.js';
import type { Parameter, Signature } from '../../cases/tools/slots.js';
import type { Baseline } from '../baseline.js';
import { isAccepted } from '../branches/actions.js';
import type { TrialSender } from '../trial-sender.js';
import { withLikelyStyle } from './templates.js';

/** From now on, an optional argument that is taken only without such fields gets just those that a call names. */
export async function dropRefusedFields(
  baseline: Baseline,
  sender: TrialSender,
  base: CallTemplate,
): Promise<void> {
  const { tool, setup } = baseline;
  const { slots, arguments: all, optionalFields } = tool.signature;
  const given = optionalIn(tool, base);
  const absent = all.filter((argument) => argument.isOptional && !given.includes(argument));
  const trying = absent.map(async ({ parts }) => {
    const slot = slots.find(({ name }) => parts.includes(name));
    const fields = optionalFields.filter(
      (field) => field.isAssumed && field.parts.some((part) => parts.includes(part)),
    );
    if (!slot || fields.length < 2) return [];
    const starts = [base, without(base, fields)];
    const [full, lean] = await sender.send(
      starts.map((start) => withLikelyStyle(tool, start, slot, setup)),
    );
    return full && lean && !isAccepted(full) && isAccepted(lean) ? fields : [];
  });
  const refused = (await Promise.all(trying)).flat();
  if (refused.length > 0) tool.signature = withoutAssuming(tool.signature, refused);
}

function withoutAssuming(signature: Signature, fields: Parameter[]): Signature {
  const names = fields.map(({ name }) => name);
  return {
    ...signature,
    optionalFields: signature.optionalFields.map((field) =>
      fields.includes(field) ? { ...field, isAssumed: false } : field,
    ),
    build: ({ omitted = [], ...filling }) =>
      signature.build({ ...filling, omitted: [...omitted, ...names] }),
  };
}
