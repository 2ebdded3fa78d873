import type { Result, RunRecord } from '../../events/record.js';

/** The axes along which the grid and the list of probes slice the results. */
export interface Catalogue {
  /** `null` stands for the target as a whole. A tool's place here is its filter value. */
  tools: (string | null)[];
  families: string[];
  toolOf(result: Result): number;
  familyOf(result: Result): string;
}

export function catalogueOf({ tools, cases, results }: RunRecord): Catalogue {
  const names = [
    ...new Set([...tools.map(({ name }) => name), ...results.map(({ tool }) => tool)]),
  ];
  const places = new Map(names.map((name, index) => [name, index]));
  const families = new Map(cases.map(({ id, family }) => [id, family]));
  const familyOf = (result: Result): string => families.get(result.case) ?? 'other';
  return {
    tools: names,
    families: [...new Set(results.map(familyOf))].sort(),
    toolOf: ({ tool }) => places.get(tool) ?? 0,
    familyOf,
  };
}

export function toolLabel(tool: string | null): string {
  return tool ?? '(whole target)';
}
