/** Finds how many calls an agent takes in one round, where its config claims no such cap. */
import type { ControlCalls } from './batch.js';
import type { SandboxOptions } from './sandbox-options.js';
import type { Dispatcher } from './dispatcher.js';

/** The last is the smallest batch: one probe between two controls. */
const SIZES = [32, 16, 10, 8, 5, 3];

const measured = new WeakMap<Dispatcher, Map<string, Promise<number | undefined>>>();

/**
 * The largest round of the tool's controls in which all worked, or 1 if only the first of each did.
 * Undefined if something else stops them, such as a budget. It only chooses the size of batches:
 * each still has to be vouched for by its own controls.
 */
export async function roomInRound(
  dispatcher: Dispatcher,
  { tool, tooMany }: { tool: string; tooMany: number },
  controlCalls: ControlCalls,
  options: SandboxOptions,
): Promise<number | undefined> {
  const byTool = measured.get(dispatcher) ?? new Map<string, Promise<number | undefined>>();
  measured.set(dispatcher, byTool);
  // The cap is usually the whole agent's, so the first tool's measure is tried for the others.
  const [first] = byTool.values();
  const usual = first && (await first);
  if (usual && usual > 1 && usual < tooMany) return usual;
  const room = byTool.get(tool) ?? measure(dispatcher, controlCalls, options);
  byTool.set(tool, room);
  return room;
}

async function measure(
  dispatcher: Dispatcher,
  controlCalls: ControlCalls,
  options: SandboxOptions,
): Promise<number | undefined> {
  const tryRound = async (size: number): Promise<boolean[]> => {
    const controls = Array.from({ length: size }, () => controlCalls.control());
    const group = controls.map(({ call }) => call);
    const { calls } = await dispatcher.send(group, { ...options, awaitsLate: false });
    return controls.map((control, index) => {
      const report = calls[index];
      return report?.status === 'completed' && Boolean(controlCalls.proof(control, report));
    });
  };
  const rounds = await Promise.all(SIZES.map(tryRound));
  const whole = rounds.find((worked) => !worked.includes(false));
  return whole?.length ?? (rounds.every(([first]) => first) ? 1 : undefined);
}
