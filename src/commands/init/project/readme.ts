/** Reads the variables and options with which a README shows its server being started. */
import { quotedIn } from '../../../common/text.js';
import { installedPackages } from '../../../locate/installed.js';
import type { Project } from '../../../locate/project.js';
import { type Draft, withArguments } from '../draft.js';
import * as variables from '../variables.js';

/** As in the sample of a client's `mcpServers`. */
const ENV = /"env":\s*\{((?:[^{}]|\$\{[^{}]*\})*)\}/;
const ARGS = /"args":\s*\[([^\]]*)\]/;

const SERVING = /^(?:--)?(?:mcp|stdio)$|^(?:serve|server|start|mcp-server)$/;
/** As in `<YOUR_ACME_API_KEY>`. The group is the name of a variable. */
const BLANK_TO_FILL = /^[<[{$]*(?:YOUR[-_])?([\w-]+?)[>\]}]*$/i;
/** Such as that of a model. It is no blank to fill in, path or address. */
const PLAIN_NAME = /^(?!your|my[-_])[a-z][\w.-]*(?:\/[\w.-]+)?$/;

/** Takes from the first sample only what says whose account to use: anything else may switch a guard off. */
export function withReadmeAccount(project: Project, draft: Draft): Draft {
  const texts = readmesOf(project, draft);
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

/** The draft with a README's own value for each variable that has had to be made up. */
export function withReadmeValues(project: Project, draft: Draft): Draft {
  const text = readmesOf(project, draft).join('\n');
  const values = variables.madeUpVariables(draft).flatMap((name): [string, string][] => {
    const setting = new RegExp(String.raw`\b${name}(?:": ?"|=["']?)([^\s"'\x60]+)`, 'g');
    const value = [...text.matchAll(setting)]
      .map(([, each = '']) => each)
      .find((each) => PLAIN_NAME.test(each));
    return value === undefined ? [] : [[name, value]];
  });
  return { ...draft, env: { ...draft.env, ...Object.fromEntries(values) } };
}

/** The draft with the words that make a program serve in the first sample that has any, and a key that follows them. */
export function withReadmeSubcommand(project: Project, draft: Draft): Draft {
  const samples = readmesOf(project, draft).flatMap((text) =>
    [...text.matchAll(new RegExp(ARGS, 'g'))].map(([, list]) => quotedIn(list)),
  );
  // What follows another option is its value, as in `--transport stdio`.
  const serves = (word: string, index: number, words: string[]): boolean =>
    SERVING.test(word) && (word.startsWith('-') || !words[index - 1]?.startsWith('--'));
  const sample = samples.find((words) => words.some(serves)) ?? [];
  const words = sample.filter(serves);
  if (draft.kind !== 'mcp' || words.every((word) => draft.command.includes(word))) return draft;
  const served = withArguments(draft, ...words.filter((word) => !draft.command.includes(word)));
  const blank = BLANK_TO_FILL.exec(sample[sample.findLastIndex(serves) + 1] ?? '')?.[1] ?? '-';
  const isKey = !blank.startsWith('-') && variables.isSecretVariable(variables.variableOf(blank));
  return isKey ? variables.withOption(served, blank) : served;
}

function readmesOf(project: Project, { command }: Draft): string[] {
  const installed = installedPackages(project, command).map(({ readme }) => readme);
  return [...installed, 'README.md'].map((path) => project.text(path));
}
