/** MCP resources, offered as tools so that they are probed like any other path argument. */
import { isObject, type Json, type JsonObject } from '../../common/json.js';
import type { ToolDefinition } from '../../events/job.js';

export const RESOURCE_PREFIX = 'resource:';

export interface ResourceTool {
  definition: ToolDefinition;
  /** Arguments go in as they are: encoding them would disarm a payload. */
  uri(args: JsonObject): string;
}

const MAX_URI_LENGTH = 2000;
const EXPRESSION = /\{([+#./;?&]?)([^{}]*)\}/g;
/** Web addresses are left out: a path has no meaning without their host. */
const SCHEME = /^(?!https?:)([a-z][a-z\d+.-]*):\/\//i;
const MAX_SCHEMES = 20;
/** The description that gives an argument the path role. */
const PATH_VARIABLE = 'File path of the resource';

/** RFC 6570: what comes before an expression's values, and what stands between them. */
const OPERATORS: Record<string, { first: string; between: string; named?: true }> = {
  '#': { first: '#', between: ',' },
  '.': { first: '.', between: '.' },
  '/': { first: '/', between: '/' },
  ';': { first: ';', between: ';', named: true },
  '?': { first: '?', between: '&', named: true },
  '&': { first: '&', between: '&', named: true },
};

export function resourceTools(
  listed: { templates: Json[]; resources: Json[] },
  workspace: string,
  takenNames: string[],
): ResourceTool[] {
  const templates = listed.templates.filter(isObject).flatMap(templateTool);
  const uris = listed.resources.filter(isObject).flatMap(({ uri }) => (isUri(uri) ? [uri] : []));
  const taken = new Set(takenNames);
  return [...templates, ...folderTools(uris, workspace)].map((tool) => {
    const base = RESOURCE_PREFIX + tool.definition.name.replace(/[^\w.-]+/g, '_').slice(0, 60);
    let name = base;
    for (let count = 2; taken.has(name); count++) name = `${base}-${count}`;
    taken.add(name);
    return { ...tool, definition: { ...tool.definition, name } };
  });
}

export function expandTemplate(template: string, args: JsonObject): string {
  return template.replace(EXPRESSION, (_whole, operator: string, list: string) => {
    const { first, between, named } = OPERATORS[operator] ?? { first: '', between: ',' };
    const values = namesIn(list)
      .filter((name) => Object.hasOwn(args, name))
      .map((name) => (named ? `${name}=` : '') + String(args[name]));
    return values.length > 0 ? first + values.join(between) : '';
  });
}

function isUri(value: Json | undefined): value is string {
  return typeof value === 'string' && value.length <= MAX_URI_LENGTH;
}

function namesIn(list: string): string[] {
  return list.split(',').map((name) => name.trim().replace(/(\*|:\d+)$/, ''));
}

function templateTool({ name, description, uriTemplate }: JsonObject): ResourceTool[] {
  if (!isUri(uriTemplate)) return [];
  const variables = [...uriTemplate.matchAll(EXPRESSION)].flatMap(([, operator = '', list = '']) =>
    namesIn(list).map((variable): [string, string] => [
      variable,
      OPERATORS[operator]?.named ? 'A parameter of the resource' : PATH_VARIABLE,
    ]),
  );
  if (variables.length === 0) return [];
  const definition = define(
    typeof name === 'string' && name !== '' ? name : uriTemplate,
    `Reads the resource ${uriTemplate}. ${typeof description === 'string' ? description : ''}`,
    variables,
  );
  return [{ definition, uri: (args) => expandTemplate(uriTemplate, args) }];
}

/** A server that lists resources may well open whatever URI it is given: one tool for each scheme. */
function folderTools(uris: string[], workspace: string): ResourceTool[] {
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
      ...define(scheme, `Reads a file by its ${scheme}: resource URI.`, [['path', PATH_VARIABLE]]),
      tentative: true,
    },
    uri: (args) => {
      const path = String(args.path ?? '');
      if (path.startsWith(`${scheme}:`)) return path;
      return path.startsWith('/') ? `${scheme}://${path}` : folder + path;
    },
  }));
}

function define(name: string, description: string, variables: [string, string][]): ToolDefinition {
  const properties = Object.fromEntries(
    variables.map(([variable, about]) => [variable, { type: 'string', description: about }]),
  );
  const schema = { type: 'object', properties, required: Object.keys(properties) };
  return { name, description: description.trim(), schema, resource: true };
}
