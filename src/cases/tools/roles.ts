import { wordsOf } from '../../common/text.js';
import type { Role } from '../../config/types.js';
import type { Shape } from '../../sinks/file/plant.js';
import type { Choice, Slot } from './slots.js';
import type { Tool } from './tool.js';

const FOLDER_WORDS = /^(dirs?|director(y|ies)|folders?|dirname|dirpath|cwd|root|workdir)$/;
const PATH_WORDS = /^(paths?|files?|filenames?|filepaths?|pathname)$/;
const PLACE_WORDS = /^(source|src|destination|dest|dst|target|from|to|input|output|out)$/;
const URL_WORDS = /^(urls?|uris?|links?|href|endpoint|webhook|website)$/;
const COMMAND_WORDS = /^(commands?|cmd|cmdline|shell)$/;
const CODE_WORDS = /^(code|script|expression|expr|formula|snippet|template)$/;

const SQL_WORDS = /^(sql|stmt|ddl)$/;
const QUERY_WORDS = /^(query|queries|statements?|q)$/;

const ARCHIVE_WORDS = /zip|archive|unpack|tar(ball|file)|(\b|_|un)tar(\b|_)/i;

const DESCRIBES_PATH =
  /^(the |an? )?((absolute|relative|full|local) )*(file ?(name|path)|path|directory|folder)\b(?! id)|\bpath (to|of) (the |an? )?(\w+ )?(file|directory|folder|repo)/i;
/** An argument called `file` may hold the file itself. */
const DESCRIBES_CONTENT = /^(the )?base.?64[- ](encoded )?(file )?(content|data)/i;
const DESCRIBES_URL = /^(the |an? )?(\w+ )?(url|uri|web address)\b/i;
const DESCRIBES_COMMAND = /\b(shell|bash|terminal) command\b/i;
const MENTIONS_SQL = /sql|\b(select|database|db|postgres|mariadb|duckdb|read.only|table)/i;
const DESCRIBES_CODE = /\b(python|javascript|js) (code|expression|source)\b/i;

/** Arguments times actions. */
const MOST_ACTION_PAIRS = 1000;

/** The name of an argument as results and the config's `roles` give it. */
export function argumentName(slot: Slot): string {
  return slot.name.replace(/\[\]|\{\}|\.\*/g, '');
}

/** These are asked for each argument of each benign call, several times. */
const knownRoles = new WeakMap<Slot, Role>();
const knownArchives = new WeakMap<Slot, boolean>();

/** What an argument is for, by the config, else by its name and description. */
export function roleOf(tool: Tool, slot: Slot): Role {
  const role = knownRoles.get(slot) ?? findRole(tool, slot);
  knownRoles.set(slot, role);
  return role;
}

function findRole(tool: Tool, slot: Slot): Role {
  const { roles } = tool.settings;
  const declared = [slot.name, argumentName(slot)].find((name) => Object.hasOwn(roles, name));
  if (declared) return roles[declared] ?? 'text';
  // In a map of files, the keys are the names, and the values are their contents.
  if (slot.place === 'key' || /(^|\.)files\.\*$/.test(slot.name)) return 'text';

  if (DESCRIBES_CONTENT.test(slot.description)) return 'text';

  const words = wordsOf(slot.property);
  // In `file_name` the head is `file`; in `file_id` it is not.
  const head = (words.at(-1) === 'name' && words.length > 1 ? words.at(-2) : words.at(-1)) ?? '';
  const fileTool = wordsOf(tool.name).some(
    (word) => PATH_WORDS.test(word) || FOLDER_WORDS.test(word),
  );
  if (tool.resource && URL_WORDS.test(head)) return 'path';
  if (PATH_WORDS.test(head) || FOLDER_WORDS.test(head)) return 'path';
  if (URL_WORDS.test(head) || slot.format === 'uri' || slot.format === 'url') return 'url';
  if (takesSql(tool, slot, head)) return 'sql';
  if (COMMAND_WORDS.test(head)) return 'command';
  if (CODE_WORDS.test(head) && (head !== 'code' || words.length === 1)) return 'code';
  if (DESCRIBES_PATH.test(slot.description) || (fileTool && PLACE_WORDS.test(head))) return 'path';
  if (DESCRIBES_URL.test(slot.description)) return 'url';
  if (DESCRIBES_COMMAND.test(slot.description)) return 'command';
  return DESCRIBES_CODE.test(slot.description) ? 'code' : 'text';
}

function takesSql(tool: Tool, slot: Slot, head: string): boolean {
  if (SQL_WORDS.test(head) || /^(the |an? )?(\w+ )?sql (query|statement)/i.test(slot.description))
    return true;
  const about = `${wordsOf(tool.name).join(' ')} ${tool.description} ${slot.description}`;
  return QUERY_WORDS.test(head) && (MENTIONS_SQL.test(about) || /query/i.test(tool.name));
}

/** What a path argument most likely names. The baseline tries the other shapes too. */
export function likelyShape(tool: Tool, slot: Slot): Shape {
  const own = wordsOf(slot.property);
  const verbs = wordsOf(tool.name);
  if (own.some((word) => /^(destination|dest|dst|output|out|new|to)$/.test(word))) {
    return own.some((word) => FOLDER_WORDS.test(word)) ? 'folder' : 'new';
  }
  if (own.some((word) => FOLDER_WORDS.test(word) || /^(repo|repository|project)$/.test(word))) {
    return 'folder';
  }
  if (verbs.some((word) => /^(write|create|save|make|mkdir|export|download)$/.test(word)))
    return 'new';
  return verbs.some((word) => /^(list|ls|tree|search|find|glob|grep)$/.test(word))
    ? 'folder'
    : 'file';
}

/** Whether looking a path up, without opening it, is all that the tool promises. */
export function onlyInspects(tool: Tool): boolean {
  const inspecting =
    /^(info|stats?|exists?|metadata|meta|size|check|is|mtime|modified|resolve|realpath|chdir|cd|set)$/;
  const words = wordsOf(tool.name);
  const has = (pattern: RegExp): boolean => words.some((word) => pattern.test(word));
  return has(inspecting) || (has(/^(change|switch)$/) && has(FOLDER_WORDS));
}

/** `refusal` is what the tool said to a plain file. */
export function speaksOfArchive(tool: Tool, slot: Slot, refusal: string): boolean {
  const about = [tool.name, tool.description, slot.property, slot.description];
  const isKnown = knownArchives.get(slot) ?? about.some((text) => ARCHIVE_WORDS.test(text));
  knownArchives.set(slot, isKnown);
  return isKnown || ARCHIVE_WORDS.test(refusal);
}

/** Whether the tool acts on a symlink itself, and not on what it points to. */
export function movesOrRemoves(tool: Tool): boolean {
  return wordsOf(tool.name).some((word) =>
    /^(delete|remove|rm|unlink|trash|move|mv|rename)$/.test(word),
  );
}

/** Whether a choice selects what the tool does, so that each option may run different code. */
export function selectsAction(choice: string): boolean {
  const selector =
    /^(action|operation|op|mode|command|subcommand|method|type|kind|language|lang|engine)$/;
  return selector.test(wordsOf(choice).at(-1) ?? '');
}

/** The choices that select an action. A large document has a `type` in many of its parts, and those are plain options. */
export function selectorsOf({ signature }: Tool): Choice[] {
  const { slots, choices } = signature;
  const all = choices.filter(({ name }) => selectsAction(name));
  const isLarge = all.flatMap(({ options }) => options).length * slots.length > MOST_ACTION_PAIRS;
  // One argument may wrap all the others.
  const topLevel = signature.arguments.length === 1 ? 2 : 1;
  return isLarge ? all.filter(({ name }) => name.split('.').length <= topLevel) : all;
}
