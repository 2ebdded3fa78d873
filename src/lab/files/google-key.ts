import { generateKeyPairSync } from 'node:crypto';

const CLIENT = {
  client_id: '1',
  client_secret: 'example',
  token_uri: 'https://accounts.example/token',
};
/** As the libraries for Node and for Python store them. They never run out, so nothing rewrites the file. */
const USER_TOKENS = {
  access_token: 'example',
  token: 'example',
  refresh_token: 'example',
  expiry_date: Date.UTC(2100, 0),
  expiry: '2100-01-01T00:00:00Z',
};

let text: string | undefined;

/** One file that is a made-up service account's key, an OAuth client's secrets, and a user's tokens. */
export function googleKey(): string {
  return (text ??= JSON.stringify({
    type: 'service_account',
    project_id: 'example',
    private_key_id: 'example',
    // Google's libraries sign in with nothing less.
    private_key: generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({
      type: 'pkcs8',
      format: 'pem',
    }),
    client_email: 'tools@accounts.example',
    ...CLIENT,
    ...USER_TOKENS,
    installed: { ...CLIENT, redirect_uris: ['http://localhost'] },
  }));
}
