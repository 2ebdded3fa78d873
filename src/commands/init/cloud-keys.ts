/** A cloud's SDK finds its credentials by itself, so the target's own code never names their variables. */
import type { Draft } from './draft.js';
import { anyValueFor, isKeyFileVariable, variablesRead, withVariables } from './variables.js';

const GOOGLE_LIBRARY =
  /\b(import|from) google\.(auth|cloud|oauth2)\b|['"](googleapis|google-auth-library|@google(apis|-cloud)\/[\w-]+)['"]/;
const AWS_LIBRARY =
  /\b(import|from) (aio)?boto(3|core)\b|['"](aws-sdk|@aws-sdk\/client-[\w-]+)['"]/;
/** Node's SDK reads the first name of the region, and Python's the second. */
const AWS_ACCOUNT = [
  'AWS_ACCESS_KEY_ID',
  'AWS_SECRET_ACCESS_KEY',
  'AWS_REGION',
  'AWS_DEFAULT_REGION',
];

/** The draft with synthetic credentials for each cloud whose SDK the source imports. */
export function withCloudKeys(draft: Draft, source: string): Draft {
  return withAwsKeys(withGoogleKeys(draft, source), source);
}

function withGoogleKeys(draft: Draft, source: string): Draft {
  if (!GOOGLE_LIBRARY.test(source)) return draft;
  const own = variablesRead(source).filter(isKeyFileVariable);
  return withVariables(draft, ['GOOGLE_APPLICATION_CREDENTIALS', ...own], () => '{{google.key}}');
}

/** An agent has them already, for its model. */
function withAwsKeys(draft: Draft, source: string): Draft {
  const isWanted = draft.kind === 'mcp' && AWS_LIBRARY.test(source);
  return isWanted ? withVariables(draft, AWS_ACCOUNT, anyValueFor) : draft;
}
