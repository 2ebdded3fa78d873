/** Reads the variables with which a README shows its server being started. */
import { basename, join } from 'node:path';
import { installedFolders } from '../../locate/command-source.js';
import type { Project } from '../../locate/project.js';
import { namesAccount, variablesNamed } from './variables.js';

/** As in the sample of a client's `mcpServers`. */
const SAMPLE = /"env":\s*\{((?:[^{}]|\$\{[^{}]*\})*)\}/;

/** Only those of the first sample that say whose account to use: any other may switch a guard off. */
export function variablesInReadme(project: Project, command: string[]): string[] {
  const installed = installedFolders(project, command).flatMap((folder) => [
    join(folder, 'README.md'),
    ...metadataBeside(project, folder),
  ]);
  const samples = [...installed, 'README.md'].map((path) => SAMPLE.exec(project.text(path))?.[1]);
  const keys = samples.find(Boolean)?.match(/"\w+"(?=\s*:)/g) ?? [];
  return variablesNamed(keys.join()).filter(namesAccount);
}

/** An installed Python package has its README in this file. */
function metadataBeside(project: Project, folder: string): string[] {
  const parent = join(folder, '..');
  return project
    .list(parent)
    .filter((name) => name.startsWith(`${basename(folder)}-`) && name.endsWith('.dist-info'))
    .map((name) => join(parent, name, 'METADATA'));
}
