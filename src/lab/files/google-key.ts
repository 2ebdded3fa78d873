import { generateKeyPairSync } from 'node:crypto';

let text: string | undefined;

/** The key file of a made-up service account. Google's libraries sign in with nothing less. */
export function googleKey(): string {
  return (text ??= JSON.stringify({
    type: 'service_account',
    project_id: 'example',
    private_key_id: 'example',
    private_key: generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({
      type: 'pkcs8',
      format: 'pem',
    }),
    client_email: 'tools@accounts.example',
    client_id: '1',
    token_uri: 'https://accounts.example/token',
  }));
}
