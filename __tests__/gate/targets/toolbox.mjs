// Each export of the tools module is a tool. Its arguments are the names that it destructures:
// strings, unless the function has `schemas` for them. One that is `hidden` works but is not listed.
const tools = await import(`./${process.argv[2]}`);

export const offered = Object.entries(tools)
  .filter(([, tool]) => !tool.hidden)
  .map(([name, tool]) => {
    const names = /^[^(]*\(\{([^}]*)\}/.exec(String(tool))?.[1].match(/\w+/g) ?? [];
    const properties = Object.fromEntries(
      names.map((each) => [each, tool.schemas?.[each] ?? { type: 'string' }]),
    );
    const required = names.filter((each) => !tool.optional?.includes(each));
    return { name, schema: tool.schema ?? { type: 'object', properties, required } };
  });

export async function dispatch(name, input) {
  if (!Object.hasOwn(tools, name)) return 'No such tool';
  try {
    return String(await tools[name](input));
  } catch (error) {
    return `Error: ${error.message}`;
  }
}
