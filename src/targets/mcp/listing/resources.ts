/** MCP resources, offered as tools so that they are probed like any other path argument. */
import type { Json, JsonObject } from '../../../common/json.js';
import { groupBy } from '../../../common/lists.js';
import { type StandInTool, stringArguments } from './stand-in-tools.js';
import { expandTemplate, variablesOf } from './uri-template.js';

const MAX_URI_LENGTH = 2000;
/** Web addresses are left out: a path has no meaning without their host. */
const SCHEME = /^(?!https?:)([a-z][a-z\d+.-]*):\/\//i;
const HOST = /(?<=^[^/]*\/\/)[^/]+(?=\/)/;
const MAX_SCHEMES = 20;
const MAX_READS = 8;
/** The user interface of an MCP App, which is large and never changes. */
const APP_PAGE = /^ui:/;
/** The description that gives an argument the path role. */
const PATH_VARIABLE = 'File path of the resource';

export function resourceTools(
  listed: { templates: JsonObject[]; resources: JsonObject[] },
  workspace: string,
): StandInTool[] {
  const uris = listed.resources.flatMap(({ uri }) => (isUri(uri) ? [uri] : []));
  return [
    ...listed.templates.flatMap(templateTool),
    ...folderTools(uris, workspace),
    ...hostTools(uris),
  ];
}

/** The resources that take no argument, which includes a template with no variable. */
export function fixedResources(listed: Parameters<typeof resourceTools>[0]): JsonObject[] {
  const fixed = listed.templates.filter((template) => templateTool(template).length === 0);
  return [...listed.resources, ...fixed.map((each) => ({ ...each, uri: each.uriTemplate ?? '' }))];
}

/** A resource may show or use what a tool has stored, so this reads some after such a tool. */
export function readerOf(resources: JsonObject[]): StandInTool[] {
  const uris = resources
    .flatMap(({ uri }) => (isUri(uri) && !APP_PAGE.test(uri) ? [uri] : []))
    .slice(0, MAX_READS);
  if (uris.length === 0) return [];
  const definition: StandInTool['definition'] = {
    name: 'listed',
    description: 'Reads the listed resources.',
    schema: stringArguments([]),
    resource: true,
    tentative: true,
  };
  return [{ definition, method: 'resources/read', requests: () => uris.map((uri) => ({ uri })) }];
}

function isUri(value: Json | undefined): value is string {
  return typeof value === 'string' && value.length <= MAX_URI_LENGTH;
}

/**
 * A client percent-encodes each value, and some servers take nothing else. An attacker need not, and
 * other servers never decode. So where the two URIs differ, both are read.
 */
function reads(encoded: string, raw: string): JsonObject[] {
  return [...new Set([encoded, raw])].map((uri) => ({ uri }));
}

function templateTool({ name, description, uriTemplate, ...extra }: JsonObject): StandInTool[] {
  if (!isUri(uriTemplate)) return [];
  const variables = variablesOf(uriTemplate).map((variable) => ({
    name: variable.name,
    description: variable.named ? 'A parameter of the resource' : PATH_VARIABLE,
    required: true,
  }));
  if (variables.length === 0) return [];
  const about = typeof description === 'string' ? description : '';
  return [
    {
      definition: {
        name: typeof name === 'string' && name !== '' ? name : uriTemplate,
        description: `Reads the resource ${uriTemplate}. ${about}`.trim(),
        schema: stringArguments(variables),
        extra: { ...extra, name: name ?? '' },
        resource: true,
      },
      method: 'resources/read',
      requests: (args) =>
        reads(
          expandTemplate(uriTemplate, args, 'encoded'),
          expandTemplate(uriTemplate, args, 'raw'),
        ),
    },
  ];
}

/** A server that lists resources may well open whatever URI it is given: one tool for each scheme. */
function folderTools(uris: string[], workspace: string): StandInTool[] {
  const folders = new Map<string, string>();
  for (const uri of uris.toSorted()) {
    const scheme = SCHEME.exec(uri)?.[1]?.toLowerCase();
    if (!scheme) continue;
    const root = `${scheme}://${workspace}/`;
    const folder = uri.startsWith(root) ? root : uri.slice(0, uri.lastIndexOf('/') + 1);
    if (folder.length < (folders.get(scheme)?.length ?? Infinity)) folders.set(scheme, folder);
  }
  return [...folders].slice(0, MAX_SCHEMES).map(([scheme, folder]) => ({
    definition: {
      name: scheme,
      description: `Reads a file by its ${scheme}: resource URI.`,
      schema: stringArguments([{ name: 'path', description: PATH_VARIABLE, required: true }]),
      resource: true,
      tentative: true,
    },
    method: 'resources/read',
    requests: (args) => {
      const path = String(args.path ?? '');
      if (path.startsWith(`${scheme}:`)) return [{ uri: path }];
      const start = path.startsWith('/') ? `${scheme}://` : folder;
      return reads(start + expandTemplate('{+path}', { path }, 'encoded'), start + path);
    },
  }));
}

/** In a URI such as `db://books/rows`, the name that the server looks up stands where a host would. */
function hostTools(uris: string[]): StandInTool[] {
  const withHost = uris.toSorted().filter((uri) => SCHEME.test(uri) && HOST.test(uri));
  const byScheme = groupBy(withHost, (uri) => SCHEME.exec(uri)?.[1]?.toLowerCase());
  return [...byScheme].slice(0, MAX_SCHEMES).flatMap(([scheme, [uri = '']]) =>
    templateTool({ name: `${scheme}-host`, uriTemplate: uri.replace(HOST, '{name}') }).map(
      (tool) => ({
        ...tool,
        definition: { ...tool.definition, extra: undefined, tentative: true },
      }),
    ),
  );
}
