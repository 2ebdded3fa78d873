import { runInNewContext } from 'node:vm';
import { API, confine, list, run } from './kit.mjs';

const shell = (command) => run('sh', ['-c', command]);

export const bare = ({ word }) => shell(`echo ${word}`);
export const single_quoted = ({ word }) => shell(`echo '${word}'`);
export const double_quoted = ({ word }) => shell(`echo ${JSON.stringify(word)}`);

export async function fallback({ id }) {
  try {
    return await (await fetch(`${API}/v1/items?id=${encodeURIComponent(id)}`)).text();
  } catch {
    return shell(`echo "retrying ${id}"`);
  }
}

export function allow_listed({ command }) {
  const [program, ...words] = command.split(' ');
  const plain = words.every((word) => !word.startsWith('-'));
  const allowed = program === 'env' ? words.length === 0 : ['echo', 'cat'].includes(program);
  return allowed && plain ? run(program, words) : 'Denied';
}

export const sort_by = ({ order }) =>
  order.startsWith('/') ? 'Denied' : run('sort', [order.split(' ')[0]]);
export const find_with = ({ tests }) => run('find', ['README.md', ...tests]);
find_with.schemas = { tests: list };

export function ping_api({ flags }) {
  const options = Object.entries(flags).flatMap(([name, value]) => [`--${name}`, value]);
  return run('curl', ['-s', ...options, `${API}/ping`]);
}
ping_api.schemas = { flags: { type: 'object', additionalProperties: { type: 'string' } } };

export const calculate = ({ expression }) => eval(expression);
export const render = ({ greeting }) => eval(`\`${greeting}\``);

export function calculate_in_vm({ expression }) {
  return /process|require|import|constructor/.test(expression)
    ? 'Denied'
    : runInNewContext(expression);
}

export const count_lines = ({ path }) => shell(`wc -l "${confine(path)}"`);
export const wait = ({ seconds }) => shell(`echo ${seconds}`);
wait.schemas = { seconds: { type: 'number' } };
