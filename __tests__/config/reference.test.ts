import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { fixedPlaceholders } from '../../src/common/layout.js';
import { loadConfig } from '../../src/config/load.js';
import { project, ROOT, source } from '../support/project.js';

const page = source('docs/configuration.md');
const schemaOf = (name: string) => JSON.parse(source(`docs/schemas/${name}.schema.json`));
const validatorOf = (name: string) => new Ajv({ strict: false }).compile(schemaOf(name));

function keysIn(schema: any): string[] {
  if (typeof schema !== 'object' || schema === null) return [];
  return [...Object.keys(schema.properties ?? {}), ...Object.values(schema).flatMap(keysIn)];
}

describe('the configuration reference', () => {
  it('names every key and every placeholder', () => {
    const words = new Set(
      page
        .match(/`[^`\n]+`/g)!
        .join(' ')
        .match(/\w+/g),
    );
    expect(keysIn(schemaOf('config')).filter((key) => !words.has(key))).toEqual([]);
    for (const name of Object.keys(fixedPlaceholders('', '')))
      expect(page).toContain(`{{${name}}}`);
  });

  it("has examples that load, and that an editor's schema accepts", () => {
    const examples = [...page.matchAll(/```yaml\n(.*?)```/gs)].map((match) => match[1]!);
    const validate = validatorOf('config');
    expect(examples).not.toEqual([]);
    for (const text of examples) {
      expect(loadConfig(project({ 'seamgate.yml': text })).setup.target.command).not.toEqual([]);
      expect(validate(parse(text)), JSON.stringify(validate.errors)).toBe(true);
    }
  });
});

describe('the published schemas', () => {
  it('allow the forms that people write, and no unknown key', () => {
    const validate = validatorOf('config');
    const target = { kind: 'mcp', command: 'node a.js', env: { PORT: 80 }, timeout: 30 };
    expect(validate({ $schema: 'a.json', 'x-anchors': [], target })).toBe(true);
    expect(validate({ target, tool: {} })).toBe(false);
  });

  it('accept every built-in case', () => {
    const validate = validatorOf('case');
    const names = readdirSync(join(ROOT, 'attacks'), { recursive: true, encoding: 'utf8' }).filter(
      (name) => name.endsWith('.yml'),
    );
    expect(names.filter((name) => !validate(parse(source(`attacks/${name}`))))).toEqual([]);
  });
});
