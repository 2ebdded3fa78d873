import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { ROOT, source } from './support/project.js';

const PAGES = ['.', 'docs', 'bench', 'bench/corpus'].flatMap((folder) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name)),
);

function tokensOf(page: string, ...types: string[]) {
  const found: any[] = [];
  marked.walkTokens(marked.lexer(source(page)), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}

function anchorsOf(page: string) {
  return tokensOf(page, 'heading').map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

test.each(PAGES)('each link in %s leads to a file and a heading that exist', (page) => {
  const broken = tokensOf(page, 'link', 'image')
    .map(({ href }) => href)
    .filter((href) => !/^\w+:/.test(href))
    .filter((href) => {
      const [path, anchor] = href.split('#');
      const file = path ? join(dirname(page), path) : page;
      return !existsSync(join(ROOT, file)) || (anchor && !anchorsOf(file).includes(anchor));
    });
  expect(broken).toEqual([]);
});

test('the README names every page', () => {
  const pages = PAGES.filter((page) => page.startsWith('docs/'));
  expect(pages.filter((page) => !source('README.md').includes(`(${page})`))).toEqual([]);
});
