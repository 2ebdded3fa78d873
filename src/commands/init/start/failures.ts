/** What `init` says when no way to start the target has listed a tool. */
import { join } from 'node:path';
import { isObject } from '../../../common/json.js';
import { shellWord } from '../../../common/text.js';
import { installedPackages } from '../../../locate/installed.js';
import type { Project } from '../../../locate/project.js';
import { modelRequests, outputOf, type Start } from '../trials.js';

export function explainFailures(project: Project, failures: Start[]): string {
  const telling =
    failures.find((each) => modelRequests(each).length > 0) ??
    // An agent that is taken for a server only waits, and says nothing of what it lacks.
    failures.find(({ report }) => !report.timedOut) ??
    failures[0];
  const shown = telling?.draft.command.map(shellWord).join(' ');
  const url = telling?.draft.url;
  return [
    `No tools were found with \`${shown}\`, as an MCP server or as an agent. Nothing was written.`,
    telling?.report.failure ?? 'It started, and offers no tools.',
    ...(telling ? oldNodeLines(project, telling) : []),
    url
      ? `That was at ${url}. To try another request, give seamgate init --url, --header or --body.`
      : 'To try another command: seamgate init -- COMMAND. Put NAME=VALUE before it to set a variable.',
  ].join('\n');
}

/** npm installs a package for a newer Node.js with only a warning, and the error then names some function. */
function oldNodeLines(project: Project, { draft, report }: Start): string[] {
  // Node ends the report of an uncaught error with its version.
  const used = /^ *Node\.js v(\d+)\./m.exec(outputOf(report))?.[1];
  const [installed = '.'] = installedPackages(project, draft.command).flatMap(({ code }) => code);
  const { engines } = project.json(join(installed, 'package.json'));
  const range = isObject(engines) ? String(engines.node) : '';
  const oldest = /^\s*(?:>=?|\^|~)?\s*v?(\d+)/.exec(range)?.[1];
  return Number(used) < Number(oldest)
    ? [
        `Its package.json asks for Node.js ${oldest} or later, and ${used} ran it. Put a newer one first in PATH.`,
      ]
    : [];
}
