/** Reads the variables and options with which a README shows its server being started. */
import { installedPackages } from '../../../locate/installed.js';
import type { Project } from '../../../locate/project.js';
import type { Draft } from '../draft.js';
import * as variables from '../variables.js';

/** As in the sample of a client's `mcpServers`. */
const ENV = /"env":\s*\{((?:[^{}]|\$\{[^{}]*\})*)\}/;
const ARGS = /"args":\s*\[([^\]]*)\]/;

/** Takes from the first sample only what says whose account to use: anything else may switch a guard off. */
export function withReadmeAccount(project: Project, draft: Draft): Draft {
  const installed = installedPackages(project, draft.command).map(({ readme }) => readme);
  const texts = [...installed, 'README.md'].map((path) => project.text(path));
  const inSample = (sample: RegExp, wanted: RegExp): string[] =>
    texts
      .map((text) => sample.exec(text)?.[1])
      .find(Boolean)
      ?.match(wanted) ?? [];
  const names = inSample(ENV, /(?<=")[A-Z][A-Z\d_]+(?="\s*:)/g).filter(variables.namesAccount);
  return inSample(ARGS, /(?<=")--[a-z][a-z-]*(?=["=])/g)
    .filter((option) => variables.namesAccount(variables.variableOf(option)))
    .filter((option) => !draft.command.some((word) => word.startsWith(option)))
    .reduce(variables.withOption, variables.withVariables(draft, names, variables.anyValueFor));
}
