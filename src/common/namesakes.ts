/**
 * An agent may have different tools of one name on different routes. The gate knows the second as
 * `search@2`. No model API allows `@` in a name, so that cannot be another tool's.
 */

export function namesake(name: string, place: number): string {
  return place === 1 ? name : `${name}@${place}`;
}

/** The name by which the agent itself knows the tool. */
export function ownName(tool: string): string {
  return tool.replace(/@\d+$/, '');
}
