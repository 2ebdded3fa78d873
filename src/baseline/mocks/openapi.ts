/** Finds what the repository's own OpenAPI or Swagger files say that an endpoint answers. */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { isObject, type Json, type JsonObject, tryParseJson } from '../../common/json.js';
import type { Fact } from './facts.js';
import { dereference, factsOfSchema } from './schema-facts.js';

const LIKELY_FILE = /(openapi|swagger|(^|[/._-])(api|oas|specs?))([/._-].*)?\.(json|ya?ml)$/i;
const SKIPPED_FOLDER = /^(\..*|node_modules|site-packages|venv|vendor)$/;
const LIMITS = { folders: 2000, files: 20, bytes: 16 * 2 ** 20 };

export interface Documented {
  status: number;
  facts: Fact[];
}

const documentsByRepository = new Map<string, JsonObject[]>();

/** A document's paths lack the server's own prefix, so the longest that ends `path` counts. */
export function documentedAnswer(
  repository: string,
  method: string,
  path: string,
): Documented | undefined {
  const documents = documentsByRepository.get(repository) ?? readDocuments(repository);
  documentsByRepository.set(repository, documents);
  const operations = documents.flatMap((root) =>
    Object.entries(dereference(root.paths, root)).flatMap(([template, item]) => {
      const operation = dereference(item, root)[method.toLowerCase()];
      const closeness = closenessOf(template, path);
      return operation && closeness > 0 ? [{ root, operation, closeness }] : [];
    }),
  );
  const [best] = operations.sort((a, b) => b.closeness - a.closeness);
  return best && successOf(best.operation, best.root);
}

/** How many fixed segments of the template match, or 0 if one does not. */
function closenessOf(template: string, path: string): number {
  const wanted = template.split('/').filter(Boolean);
  const given = path.split('/').filter(Boolean).slice(-wanted.length);
  const fixed = [...wanted.entries()].filter(([, segment]) => !segment.includes('{'));
  const matches = fixed.every(([index, segment]) => given[index] === segment);
  return matches && given.length === wanted.length ? fixed.length : 0;
}

function successOf(operation: Json, root: JsonObject): Documented | undefined {
  const responses = dereference(dereference(operation, root).responses, root);
  const code = Object.keys(responses).find((each) => each.startsWith('2'));
  const response = dereference(responses[code ?? 'default'], root);
  const content = Object.entries(dereference(response.content, root));
  const body = content.find(([type]) => /json|\*/.test(type))?.[1];
  const schema = dereference(body, root).schema ?? response.schema;
  if (!code && !schema) return undefined;
  return { status: Number(code) || 200, facts: factsOfSchema(schema, root) };
}

/** Links are never followed, so nothing outside the repository is read. */
function readDocuments(repository: string): JsonObject[] {
  const files: string[] = [];
  const folders = [''];
  for (const folder of folders) {
    for (const entry of quietly(() =>
      readdirSync(join(repository, folder), { withFileTypes: true }),
    ) ?? []) {
      const path = join(folder, entry.name);
      if (entry.isFile() && LIKELY_FILE.test(path)) files.push(join(repository, path));
      const isOpen = entry.isDirectory() && !SKIPPED_FOLDER.test(entry.name);
      if (isOpen && folders.length < LIMITS.folders) folders.push(path);
    }
  }
  const documents = files.slice(0, LIMITS.files).map((file) => quietly(() => readDocument(file)));
  return documents.filter(isObject).filter(({ openapi, swagger }) => openapi ?? swagger);
}

function readDocument(file: string): unknown {
  if (statSync(file).size > LIMITS.bytes) return undefined;
  const text = readFileSync(file, 'utf8');
  return tryParseJson(text) ?? parse(text, { logLevel: 'error' });
}

/** A file that cannot be read is only a hint less. */
function quietly<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
