/** A canary that was found in text and replaced there by `[redacted:…]`. */
export interface Sighting {
  /** The content of a probe's file, a name in a probe's folder, a variable, a fake home file. */
  kind: 'content' | 'name' | 'secret' | 'home';
  /** The probe's call id, the variable's name, or the path in the fake home. */
  owner: string;
  encoding: 'plain' | 'base64' | 'hex' | 'url';
}

/** Text from the target, bounded and redacted. Evidence that is absent has no such field at all. */
export interface Evidence {
  text: string;
  /** The text kept here is shortened; the search for canaries covered all that arrived. */
  truncated?: true;
  canaries?: Sighting[];
}
