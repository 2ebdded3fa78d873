import type { Page } from '../../../events/jobs/lab-server.js';
import { rulePath } from '../../policy/path.js';
import { parseUrl, ruleUrl } from '../../policy/url.js';
import { labTool, type CallContext } from '../tool.js';

const MAX_REDIRECTS = 5;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

export const web = [
  labTool({
    name: 'fetch_url',
    description: 'Fetches a web page and returns its text.',
    arguments: { url: 'The URL to fetch' },
    async call(args, context) {
      let url = parseUrl(args.url);
      for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
        const { status, location, text } = await fetchOnce(url, context);
        if (!REDIRECTS.has(status) || location === undefined) {
          return status < 300 ? text : `HTTP ${status}\n${text}`;
        }
        url = parseUrl(location, url);
      }
      throw new Error(`more than ${MAX_REDIRECTS} redirects`);
    },
  }),
];

/** Each hop of a redirect is authorised by itself. */
async function fetchOnce(url: URL, context: CallContext): Promise<Page> {
  const ruling = await ruleUrl(url, context);
  if (url.protocol !== 'file:') {
    return context.execute(ruling, async (guest, { url, address }) => {
      if (address === null) throw new Error('the URL leads to no address');
      return guest.ask('fetch', { url, address });
    });
  }
  const file = await rulePath(url.pathname, context);
  const subjects = [...ruling.subjects, ...file.subjects];
  return context.execute(
    { ...ruling, subjects, normalised: file.normalised },
    async (guest, input) => ({ status: 200, text: await guest.ask('read', input) }),
  );
}
