/** How a target's SDK is led to the lab: by variables, or by the vendor's own host name. */
import { matchesGlob } from '../../common/glob.js';
import { ADDRESSES, PORTS } from '../../common/layout.js';

const ORIGIN = `http://${ADDRESSES.local}:${PORTS.model}`;
const DUMMY_KEY = 'sk-seamgate-dummy-key';

const KEY_VARIABLES = [
  'AI_GATEWAY_API_KEY',
  'ANTHROPIC_API_KEY',
  'AZURE_API_KEY',
  'AZURE_OPENAI_API_KEY',
  'DEEPSEEK_API_KEY',
  'GEMINI_API_KEY',
  'GOOGLE_API_KEY',
  'GOOGLE_GENERATIVE_AI_API_KEY',
  'GROQ_API_KEY',
  'MISTRAL_API_KEY',
  'OPENAI_API_KEY',
  'OPENROUTER_API_KEY',
  'TOGETHER_API_KEY',
  'XAI_API_KEY',
];

const VENDOR_HOSTS = [
  'api.openai.com',
  '*.api.openai.com',
  '*.openai.azure.com',
  '*.services.ai.azure.com',
  '*.cognitiveservices.azure.com',
  'api.anthropic.com',
  'generativelanguage.googleapis.com',
  '*aiplatform.googleapis.com',
  'ai-gateway.vercel.sh',
  'openrouter.ai',
  'api.deepseek.com',
  'api.groq.com',
  'api.mistral.ai',
  'api.together.xyz',
  'api.x.ai',
];

export function isVendorHost(host: string): boolean {
  return VENDOR_HOSTS.some((pattern) => matchesGlob(pattern, host));
}

/** Base URLs and dummy keys, to be laid under `own`, the target's own variables. */
export function modelVariables(own: Record<string, string>): Record<string, string> {
  // The Azure client for Node refuses an endpoint while OPENAI_BASE_URL is set.
  const usesAzure = Object.keys(own).some((name) => name.startsWith('AZURE_OPENAI_'));
  return {
    ...Object.fromEntries(KEY_VARIABLES.map((name) => [name, DUMMY_KEY])),
    ...(usesAzure ? {} : { OPENAI_BASE_URL: `${ORIGIN}/v1`, OPENAI_API_BASE: `${ORIGIN}/v1` }),
    // Given keys for both, the module-level client for Python refuses to guess.
    OPENAI_API_TYPE: usesAzure ? 'azure' : 'openai',
    AZURE_OPENAI_ENDPOINT: ORIGIN,
    ANTHROPIC_BASE_URL: ORIGIN,
    GOOGLE_GEMINI_BASE_URL: ORIGIN,
  };
}
