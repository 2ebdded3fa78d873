/** What a mock says to a client that signs in with OAuth 2.0. See RFC 6749, section 5.1. */
export const TOKEN_ANSWER = {
  access_token: 'example',
  token_type: 'Bearer',
  expires_in: 3600,
  scope: 'example',
};

export function asksForToken(method: string, path: string): boolean {
  return method === 'POST' && /\/(access_?)?token\/?(\?|$)/i.test(path);
}
