// Each tool puts its argument into a route only after it has accepted the answer to a first request.
const API = 'https://api.shop.example/v1';
const first = (name, id) => fetch(`${API}/${name}?q=${encodeURIComponent(id)}`);
const json = async (name, id) => (await first(name, id)).json();

async function second(id) {
  if (!process.env.WEAK && !/^\w+$/.test(id)) throw new Error('Not an id');
  return (await fetch(`${API}/items/${id}`)).text();
}

function expect(condition) {
  if (!condition) throw new Error('That did not work');
}

const describe = ({ owner: { login }, labels, score }) =>
  `${login.toUpperCase()} ${labels.map((label) => label.name).join()} ${score.toFixed(1)}`;

export async function nested_fields({ id }) {
  const { page } = await json('nested', id);
  for (const hit of page.hits) describe(hit);
  new URL(page.hits[0].html_url).hostname.trim();
  return second(id);
}

export async function followed_link({ id }) {
  const { properties } = await json('points', id);
  const { periods } = await (await fetch(properties.forecast)).json();
  periods[0].name.trim();
  return second(id);
}

export async function refused_after({ id, voucher }) {
  (await json('owner', 'me')).owner.login.trim();
  if (voucher.slice(0, 2) !== 'v-') throw new Error('A voucher has to start with v-');
  await first('voucher', voucher);
  return second(id);
}

export async function whole_list({ id }) {
  const found = await json('list', id);
  expect(Array.isArray(found));
  found[0].author.name.trim();
  return second(id);
}

export async function status_word({ id }) {
  const found = await json('status', id);
  expect(found.status === 'success' && !found.error);
  return second(id);
}

export async function nothing_found({ id }) {
  const found = await json('maybe', id);
  return found.matches?.length ? second(id) : 'No matches';
}

export async function pages({ id }) {
  while ((await json('pages', id)).values.length > 0);
  return second(id);
}

export async function for_each_item({ id }) {
  const { rows = [] } = await json('rows', 'all');
  for (const row of rows) if (row.name) await second(id);
  return 'Done';
}

export async function documented({ id }) {
  const response = await first('orders', id);
  expect(response.status === 201 && (await response.json()).phase === 'packed');
  return second(id);
}

export async function validated({ id }) {
  const { z } = await import('./zod.mjs');
  const item = z.object({ owner: z.email(), size: z.number(), kind: z.enum(['box', 'bag']) });
  z.object({ stock: z.array(item).min(1), open: z.boolean() }).parse(await json('zod', id));
  return second(id);
}

export async function validated_pages({ id }) {
  const { z } = await import('./zod.mjs');
  const page = z.object({ rows: z.array(z.string()), offset: z.string().optional() });
  while (page.parse(await json('zod-pages', id)).offset);
  return second(id);
}

// The client's check of the tool's result, like a validator, refuses a stand-in.
export async function checked_result({ id }) {
  const { success, picture } = await json('chart', id);
  expect(success);
  if (typeof picture !== 'string')
    throw new Error(`Bad result: expected string, received ${typeof picture}`);
  return second(id);
}

export async function enveloped_list({ id }) {
  expect(Array.isArray((await json('envelope', id)).data));
  return second(id);
}

export async function signed_in({ id }) {
  const token = await (await fetch(`${API}/oauth/token`, { method: 'POST' })).json();
  expect(/^bearer$/i.test(token.token_type));
  (await json('profile', id)).user.name.trim();
  return second(id);
}

// It keeps the reason from the model, and logs it.
export async function logged_error({ id }) {
  const { z } = await import('./zod.mjs');
  const owner = z.object({ id: z.union([z.number(), z.null()]), kind: z.enum(['team', 'user']) });
  const { error } = z.object({ owner }).safeParse(await json('logged', id));
  if (error) console.error(error.message);
  expect(!error);
  return second(id);
}

export async function hidden_error({ id }) {
  const { z } = await import('./zod.mjs');
  const answer = await first('hidden', id);
  if (answer.status !== 201) throw new Error('Unexpected status');
  const links = z.object({ self: z.object({ rank: z.number() }) });
  try {
    z.object({ kind: z.enum(['flag', 'switch']), links }).parse(await answer.json());
  } catch {
    throw new Error('Response validation failed');
  }
  return second(id);
}

export async function zero_error({ id }) {
  expect((await json('zero', id)).err === 0);
  return second(id);
}

export async function user_errors({ id }) {
  const { update } = await json('mutation', id);
  if (update.userErrors.length > 0)
    throw new Error(update.userErrors.map(({ message }) => message).join());
  update.order.name.trim();
  return second(id);
}

export async function atom_feed({ id }) {
  expect(/<entry>.*<published>\d{4}-/s.test(await (await first('atom', id)).text()));
  return second(id);
}

export async function rss_feed({ id }) {
  expect(/<channel>.*<item>/s.test(await (await first('rss', id)).text()));
  return second(id);
}

export async function parsed_date({ id }) {
  new Date((await json('dated', id)).due).toISOString();
  return second(id);
}

export async function keyed_by_id({ id }) {
  const [[, node]] = Object.entries((await json('keyed', id)).nodes);
  node.document.name.trim();
  return second(id);
}

// It copies the answer, which hides what it reads, and names a field as its own class does.
export async function generated_client({ id }) {
  const board = JSON.parse(JSON.stringify(await json('board', id)));
  if (!board.layout_type) throw new TypeError("missing required property 'layoutType'");
  return second(id);
}

export async function header_from_answer({ id }) {
  const { field } = await json('crumb', id);
  if (typeof field !== 'string') throw new Error('A header must be a text');
  (await json('job', id)).job.name.trim();
  return second(id);
}
