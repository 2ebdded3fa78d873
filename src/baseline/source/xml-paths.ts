/** The elements that Python code looks for in an XML document, with ElementTree or lxml. */
import { groupBy } from '../../common/lists.js';
import { readerOf } from './names.js';

const MOST = { searches: 60, depth: 4, characters: 50_000 };
const LIBRARY = /\b(ElementTree|etree)\b/;
/** As in `for item in root.findall(".//List/Item")` or `item.findtext("Title")`. */
const SEARCH =
  /(?:\b(\w+) (?:=|in) )?(\b\w+|\))\.(find|findtext|findall|iterfind|iter)\(\s*["'](?:\.\/\/?)?([a-z]\w*(?:\/[a-z]\w*)*)(?:\[[^\]]*\])?["']/gi;

interface Search {
  /** The variables for what is found, and for the element that is searched. */
  result: string | undefined;
  parent: string;
  path: string;
  findsMany: boolean;
}

export class XmlPaths {
  /** One in which every search finds an element, with the text `1`. */
  readonly document: string | undefined;
  private readonly searches: Search[];
  /** Those on an element that no search gave by name: the root, a parameter, or an item of a list. */
  private readonly unplaced: Search[];

  constructor(source: string) {
    const matches = LIBRARY.test(source) ? [...source.matchAll(SEARCH)] : [];
    this.searches = matches
      .slice(0, MOST.searches)
      .map(([, result, parent = '', method, path = '']) => ({
        result,
        parent,
        path,
        findsMany: method !== 'find' && method !== 'findtext',
      }));
    const results = new Set(this.searches.map(({ result }) => result));
    this.unplaced = this.searches.filter(({ parent }) => !results.has(parent));
    let content = '';
    for (let depth = 1; depth <= MOST.depth; depth++) {
      const deeper = this.elementsOf(this.unplaced, depth);
      if (deeper.length > MOST.characters) break;
      content = deeper;
    }
    this.document = content ? `<root>${content}</root>` : undefined;
  }

  private elementsOf(searches: Search[], depth: number): string {
    if (depth === 0) return '';
    const elements = [...groupBy(searches, ({ path }) => path)].map(([path, same]) => {
      const named = this.searches.filter(({ parent }) =>
        same.some(({ result }) => result === parent),
      );
      const isPassedOn = named.length === 0 && same.some(({ findsMany }) => findsMany);
      const others = this.unplaced.filter((each) => each.path !== path);
      const content = `1${this.elementsOf(isPassedOn ? others : named, depth - 1)}`;
      return path.split('/').reduceRight((inner, name) => `<${name}>${inner}</${name}>`, content);
    });
    return elements.join('');
  }
}

export const xmlPathsOf = readerOf(XmlPaths);
