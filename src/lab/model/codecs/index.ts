import type { Codec } from '../types.js';
import { aiGateway } from './ai-gateway.js';
import { anthropic } from './anthropic.js';
import { gemini } from './gemini.js';
import { openaiChat } from './openai-chat.js';
import { openaiResponses } from './openai-responses.js';

export const CODECS: readonly Codec[] = [openaiChat, openaiResponses, anthropic, gemini, aiGateway];
