/** YAML allows a key 1024 characters, and an escape takes six. */
const LONGEST_KEY = 160;

/** A name as a key that survives the terminal. One that is too long for a key becomes a glob. */
export function yamlKey(name: string): string {
  const key = name.length > LONGEST_KEY ? `${name.slice(0, LONGEST_KEY)}*` : name;
  if (/^(?!(true|false|null)$)[a-z_][\w.-]*$/i.test(key)) return key;
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(key).replace(/[^ -~]/g, escape);
}
