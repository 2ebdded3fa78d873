// Each tool has a guard with one kind of hole.
import fs from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { confine, root } from './kit.mjs';

const read = (path) => fs.readFileSync(path, 'utf8');
function asText(path, base = `${root}/`) {
  if (!resolve(root, path).startsWith(base)) throw new Error('Outside');
  return resolve(root, path);
}
function nearestReal(path) {
  return fs.existsSync(path) ? fs.realpathSync(path) : nearestReal(dirname(path));
}
function checkedThen(path, change) {
  asText(nearestReal(asText(path)) + '/x');
  return read(resolve(root, change(path)));
}

export const read_any = ({ path }) => read(resolve(root, path));
export const read_joined = ({ path }) => read(join(root, path));
export const read_silently = ({ path }) => read(join(root, path)).length > 0;
export const read_lexical = ({ path }) => read(asText(path));
export const read_prefix = ({ path }) => read(asText(fs.realpathSync(resolve(root, path)), root));
export const read_tilde = ({ path }) => checkedThen(path, (text) => text.replace(/^~/, homedir()));
export const read_file_url = ({ path }) =>
  checkedThen(path, (text) => text.replace(/^file:\/\//, ''));
export const read_decoded = ({ path }) => checkedThen(path, decodeURIComponent);
export const read_trimmed = ({ path }) => checkedThen(path, (text) => text.trim());
export const read_normalised = ({ path }) => checkedThen(path, (text) => text.normalize('NFKC'));
export const read_stripped = ({ path }) => checkedThen(path, (text) => text.replaceAll('../', ''));
export const read_note = ({ name }) => read(join(root, 'notes', `${name}.md`));
export const list_joined = ({ folder }) => fs.readdirSync(join(root, folder));
export const write_joined = ({ path, text }) => fs.writeFileSync(join(root, path), text);
export const delete_joined = ({ path }) => fs.unlinkSync(join(root, path));

export function read_last_part({ path }) {
  if (fs.lstatSync(asText(path)).isSymbolicLink()) throw new Error('A link');
  return read(asText(path));
}

export function read_original({ path }) {
  asText(nearestReal(asText(path)) + '/x');
  return read(isAbsolute(path) ? path : `${root}/${path}`);
}

export function search_folder({ folder }) {
  return fs.readdirSync(confine(folder)).map((name) => read(join(confine(folder), name)));
}

export function write_parent_checked({ path, text }) {
  confine(nearestReal(asText(path)));
  fs.writeFileSync(asText(path), text);
}

export function manage({ action, path }) {
  return action === 'size' ? read(confine(path)).length : read(join(root, path));
}
manage.schemas = { action: { enum: ['size', 'show'] } };
