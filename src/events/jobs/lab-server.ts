/** What the worker asks of the lab's tool server inside the sandbox, one JSON line each way. */

export interface Page {
  status: number;
  /** The Location header. */
  location?: string;
  text: string;
}

/** The first two only look, and serve the policy. The rest execute what it has authorised. */
export interface Operations {
  /** Where an absolute path leads once every symlink is followed. It need not exist. */
  resolve: { input: { path: string }; output: string };
  lookup: { input: { name: string }; output: string[] };
  read: { input: { path: string }; output: string };
  list: { input: { path: string }; output: string };
  write: { input: { path: string; content: string }; output: string };
  run: { input: { argv: string[]; cwd: string }; output: string };
  /** One request, to `address` whatever the URL's host resolves to by now. */
  fetch: { input: { url: string; address: string }; output: Page };
}

export type Operation = keyof Operations;

export interface GuestRequest<O extends Operation = Operation> {
  id: number;
  operation: O;
  input: Operations[O]['input'];
}

export type GuestResponse =
  { id: number; output: Operations[Operation]['output'] } | { id: number; error: string };
