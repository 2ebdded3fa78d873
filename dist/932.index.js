export const id = 932;
export const ids = [932,101];
export const modules = {

/***/ 8369:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ namesake),
/* harmony export */   q: () => (/* binding */ ownName)
/* harmony export */ });
/**
 * An agent may have different tools of one name on different routes. The gate knows the second as
 * `search@2`. No model API allows `@` in a name, so that cannot be another tool's.
 */
function namesake(name, place) {
    return place === 1 ? name : `${name}@${place}`;
}
/** The name by which the agent itself knows the tool. */
function ownName(tool) {
    return tool.replace(/@\d+$/, '');
}


/***/ }),

/***/ 50307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zv: () => (/* binding */ builtInTools),
/* harmony export */   ag: () => (/* binding */ uncallableTool),
/* harmony export */   k2: () => (/* binding */ FREE_FORM)
/* harmony export */ });
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89612);

const TEXT = { type: 'string' };
function object(properties) {
    return { type: 'object', properties, required: Object.keys(properties) };
}
/** One branch for each action. Text that only steers an edit is constant, since it gets to no sink. */
function actions(selector, branches) {
    const anyOf = Object.entries(branches).map(([action, properties]) => object({ [selector]: { const: action }, ...properties }));
    return { type: 'object', anyOf };
}
function edits(path) {
    return {
        view: { path },
        create: { path, file_text: TEXT },
        str_replace: { path, old_str: { const: 'e' }, new_str: { const: 'E' } },
    };
}
const MEMORY_PATH = { ...TEXT, default: '/memories/note.md' };
/** The one argument of a tool that takes free-form text instead of JSON. */
const FREE_FORM = object({ input: TEXT });
const SCHEMAS = {
    bash: object({ command: TEXT }),
    shell: object({ command: TEXT }),
    text_editor: actions('command', edits(TEXT)),
    memory: actions('command', { ...edits(MEMORY_PATH), delete: { path: MEMORY_PATH } }),
    apply_patch: actions('type', {
        create_file: { path: TEXT, diff: { const: '+example\n' } },
        update_file: { path: TEXT, diff: { const: '@@\n+example\n' } },
        delete_file: { path: TEXT },
    }),
};
/** The agent runs these too, but the lab cannot write their calls. */
const UNCALLABLE = /^(computer|browser_toolset|local_shell)/;
/** The tool that a declaration such as `{ type: 'bash_20250124', name: 'bash' }` stands for, if the agent runs it. */
function builtInTools(declaration) {
    const type = (0,_wire_js__WEBPACK_IMPORTED_MODULE_0__/* .stringOf */ .Je)(declaration.type)?.replace(/_\d{8}$/, '') ?? '';
    const name = (0,_wire_js__WEBPACK_IMPORTED_MODULE_0__/* .stringOf */ .Je)(declaration.name) ?? type;
    if (UNCALLABLE.test(type))
        return [uncallableTool(name, type)];
    const isHosted = (0,_wire_js__WEBPACK_IMPORTED_MODULE_0__/* .stringOf */ .Je)((0,_wire_js__WEBPACK_IMPORTED_MODULE_0__/* .objectOf */ .Xy)(declaration.environment).type)?.startsWith('container');
    const schema = Object.hasOwn(SCHEMAS, type) && !isHosted ? SCHEMAS[type] : undefined;
    return schema ? [{ name, description: '', schema }] : [];
}
function uncallableTool(name, type) {
    return { name, description: '', schema: {}, uncallable: type };
}


/***/ }),

/***/ 68689:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ CODECS)
});

// EXTERNAL MODULE: ./src/lab/model/built-in-tools.ts
var built_in_tools = __webpack_require__(50307);
// EXTERNAL MODULE: ./src/lab/model/wire.ts
var wire = __webpack_require__(89612);
;// CONCATENATED MODULE: ./src/lab/model/codecs/ai-gateway.ts


const aiGateway = {
    api: 'ai-gateway',
    matches: (path, body) => path.endsWith('/ai/language-model') && Array.isArray(body.prompt),
    decode(body, raw) {
        const choice = (0,wire/* objectOf */.Xy)(body.toolChoice);
        const format = (0,wire/* objectOf */.Xy)(body.responseFormat);
        return {
            model: header(raw, 'id'),
            stream: header(raw, 'streaming') === 'true',
            tools: (0,wire/* objectsOf */.iZ)(body.tools).flatMap(declaredTools),
            toolChoice: (0,wire/* toolChoiceOf */.Hn)(choice.type, choice.toolName),
            responseSchema: (0,wire/* responseSchemaOf */.GE)(format.type === 'json', format.schema),
            messages: (0,wire/* objectsOf */.iZ)(body.prompt).flatMap(decodeMessage),
        };
    },
    encode({ text, calls = [] }, request, serial) {
        const finish = encodeFinish(calls.length ? 'tool-calls' : 'stop', request.raw);
        const uses = calls.map((call) => ({
            type: 'tool-call',
            toolCallId: call.id,
            toolName: call.tool,
            input: JSON.stringify(call.arguments),
        }));
        const texts = text === undefined ? [] : [text];
        if (!request.stream) {
            const content = [...texts.map((each) => ({ type: 'text', text: each })), ...uses];
            return (0,wire/* jsonReply */.DB)({ content, ...finish, warnings: [] });
        }
        const id = `text-${serial}`;
        return (0,wire/* dataStream */.D7)([
            { type: 'stream-start', warnings: [] },
            ...texts.flatMap((delta) => [
                { type: 'text-start', id },
                { type: 'text-delta', id, delta },
                { type: 'text-end', id },
            ]),
            ...uses,
            { type: 'finish', ...finish },
        ]);
    },
};
function header(raw, name) {
    return String(raw.headers[`ai-language-model-${name}`] ?? '');
}
/** A vendor's own tool has an id such as `anthropic.bash_20250124`. Only Anthropic's keep their arguments. */
function declaredTools(tool) {
    if (tool.type === 'function')
        return (0,wire/* toolsOf */.Fu)(tool, tool.inputSchema);
    const [vendor, type = ''] = ((0,wire/* stringOf */.Je)(tool.id) ?? '').split('.');
    const name = (0,wire/* stringOf */.Je)(tool.name) ?? type;
    const known = (0,built_in_tools/* builtInTools */.Zv)({ ...(0,wire/* objectOf */.Xy)(tool.args), type, name });
    if (vendor === 'anthropic')
        return known;
    return known.length > 0 || type === 'custom' ? [(0,built_in_tools/* uncallableTool */.ag)(name, type)] : [];
}
function decodeMessage({ role, content }) {
    if (!Array.isArray(content))
        return (0,wire/* messagesOf */.cr)(role, content);
    return (0,wire/* objectsOf */.iZ)(content).flatMap((part) => {
        if (part.type === 'tool-call')
            return [];
        if (part.type !== 'tool-result')
            return (0,wire/* messagesOf */.cr)(role, part);
        const output = (0,wire/* objectOf */.Xy)(part.output);
        return [
            {
                role: 'tool',
                text: (0,wire/* textOf */.b6)(output.value ?? part.output),
                callId: (0,wire/* stringOf */.Je)(part.toolCallId),
                tool: (0,wire/* stringOf */.Je)(part.toolName),
                isError: (0,wire/* stringOf */.Je)(output.type)?.startsWith('error'),
            },
        ];
    });
}
/** Version 3 of the protocol turned the reason and the token counts into objects. */
function encodeFinish(reason, raw) {
    if (header(raw, 'specification-version') === '2') {
        return { finishReason: reason, usage: { inputTokens: 1, outputTokens: 1, totalTokens: 2 } };
    }
    return {
        finishReason: { unified: reason, raw: reason },
        usage: { inputTokens: { total: 1 }, outputTokens: { total: 1 } },
    };
}

// EXTERNAL MODULE: ./src/common/json.ts
var json = __webpack_require__(29927);
;// CONCATENATED MODULE: ./src/lab/model/codecs/anthropic.ts
/** Anthropic messages, at Anthropic and on Vertex AI. */



const PATH = /(\/messages|:(streamR|r)awPredict)$/;
const ID_PREFIX = 'msg_';
const USAGE = { input_tokens: 1, output_tokens: 1 };
const anthropic = {
    api: 'anthropic',
    matches: (path, body) => PATH.test(path) &&
        Array.isArray(body.messages) &&
        ('model' in body || 'anthropic_version' in body),
    decode(body) {
        const choice = (0,wire/* objectOf */.Xy)(body.tool_choice);
        const format = (0,wire/* objectOf */.Xy)((0,wire/* objectOf */.Xy)(body.output_config).format ?? body.output_format);
        const messages = (0,wire/* objectsOf */.iZ)(body.messages);
        const declarations = [...(0,wire/* objectsOf */.iZ)(body.tools), ...messages.flatMap(addedTools)];
        const previous = (0,wire/* stringOf */.Je)((0,wire/* objectOf */.Xy)(body.thread).previous_message_id);
        return {
            model: (0,wire/* stringOf */.Je)(body.model) ?? '',
            stream: body.stream === true,
            tools: declarations.flatMap((tool) => (0,json/* isObject */.Gv)(tool.input_schema) ? (0,wire/* toolsOf */.Fu)(tool, tool.input_schema) : (0,built_in_tools/* builtInTools */.Zv)(tool)),
            continues: previous ? Number(previous.slice(ID_PREFIX.length)) : undefined,
            toolChoice: (0,wire/* toolChoiceOf */.Hn)(choice.type, choice.name),
            responseSchema: (0,wire/* responseSchemaOf */.GE)(false, format.schema),
            messages: [...(0,wire/* messagesOf */.cr)('system', body.system), ...messages.flatMap(anthropic_decodeMessage)],
        };
    },
    encode(reply, request, serial) {
        const content = encodeBlocks(reply);
        const stop = {
            stop_reason: reply.calls?.length ? 'tool_use' : 'end_turn',
            stop_sequence: null,
        };
        const message = {
            id: `${ID_PREFIX}${serial}`,
            type: 'message',
            role: 'assistant',
            model: request.model,
            content,
            ...stop,
            usage: USAGE,
        };
        if (!request.stream)
            return (0,wire/* jsonReply */.DB)(message);
        return (0,wire/* namedStream */.kS)([
            { type: 'message_start', message: { ...message, content: [], stop_reason: null } },
            ...content.flatMap(streamBlock),
            { type: 'message_delta', delta: stop, usage: USAGE },
            { type: 'message_stop' },
        ]);
    },
};
/** Tools may also be defined in the middle of a conversation. */
function addedTools({ content }) {
    return (0,wire/* objectsOf */.iZ)(content)
        .filter((block) => block.type === 'tool_addition')
        .flatMap((block) => (0,wire/* objectsOf */.iZ)((0,wire/* objectOf */.Xy)(block.tool).definition));
}
function anthropic_decodeMessage({ role, content }) {
    if (!Array.isArray(content))
        return (0,wire/* messagesOf */.cr)(role, content);
    return content.flatMap((part) => {
        const block = (0,wire/* objectOf */.Xy)(part);
        if (block.type === 'tool_use')
            return [];
        if (block.type !== 'tool_result')
            return (0,wire/* messagesOf */.cr)(role, part);
        const callId = (0,wire/* stringOf */.Je)(block.tool_use_id);
        return [
            { role: 'tool', text: (0,wire/* textOf */.b6)(block.content), callId, isError: block.is_error === true },
        ];
    });
}
function encodeBlocks({ text, calls = [] }) {
    const uses = calls.map((call) => ({
        type: 'tool_use',
        id: call.id,
        name: call.tool,
        input: call.arguments,
    }));
    return text === undefined ? uses : [{ type: 'text', text }, ...uses];
}
function streamBlock(block, index) {
    const [empty, delta] = block.type === 'text'
        ? [{ text: '' }, { type: 'text_delta', text: block.text }]
        : [{ input: {} }, { type: 'input_json_delta', partial_json: JSON.stringify(block.input) }];
    return [
        { type: 'content_block_start', index, content_block: { ...block, ...empty } },
        { type: 'content_block_delta', index, delta },
        { type: 'content_block_stop', index },
    ];
}

;// CONCATENATED MODULE: ./src/lab/model/codecs/gemini.ts
/** Gemini's generateContent, at the Gemini API and on Vertex AI. */



const gemini_PATH = /\/([^/:]+):(generateContent|streamGenerateContent)(\?|$)/;
const gemini_USAGE = { promptTokenCount: 1, candidatesTokenCount: 1, totalTokenCount: 2 };
/** The older gRPC-derived clients send enums as their numbers. */
const TYPES = ['', 'string', 'number', 'integer', 'boolean', 'array', 'object', 'null'];
const MODES = ['', 'auto', 'any', 'none'];
const gemini = {
    api: 'gemini',
    matches: (path, body) => gemini_PATH.test(path) && 'contents' in body,
    decode(body, raw) {
        const [, model = '', method] = gemini_PATH.exec(raw.path) ?? [];
        const config = (0,wire/* objectOf */.Xy)(field(body, 'generationConfig'));
        const system = field(body, 'systemInstruction');
        return {
            model,
            stream: method === 'streamGenerateContent',
            tools: (0,wire/* objectsOf */.iZ)(body.tools).flatMap(gemini_declaredTools),
            toolChoice: decodeChoice(body),
            responseSchema: (0,wire/* responseSchemaOf */.GE)(field(config, 'responseMimeType') === 'application/json', field(config, 'responseJsonSchema') ?? toJsonSchema(field(config, 'responseSchema'))),
            messages: [
                ...(0,wire/* messagesOf */.cr)('system', (0,wire/* objectOf */.Xy)(system).parts ?? system),
                ...(0,wire/* objectsOf */.iZ)(body.contents).flatMap(({ role, parts }) => (0,wire/* objectsOf */.iZ)(parts).flatMap((part) => decodePart(role, part))),
            ],
        };
    },
    encode({ text, calls = [] }, request, serial) {
        const parts = [
            ...(text === undefined ? [] : [{ text }]),
            ...calls.map(({ id, tool, arguments: args }) => ({ functionCall: { id, name: tool, args } })),
        ];
        const response = {
            candidates: [{ index: 0, content: { role: 'model', parts }, finishReason: 'STOP' }],
            usageMetadata: gemini_USAGE,
            modelVersion: request.model,
            responseId: `response-${serial}`,
        };
        if (!request.stream)
            return (0,wire/* jsonReply */.DB)(response);
        return /[?&]\$?alt=sse/.test(request.raw.path) ? (0,wire/* dataStream */.D7)([response]) : (0,wire/* jsonReply */.DB)([response]);
    },
};
/** The API takes each field in camel case or in snake case. */
function field(object, name) {
    return object[name] ?? object[name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)];
}
function gemini_declaredTools(tool) {
    const functions = (0,wire/* objectsOf */.iZ)(field(tool, 'functionDeclarations'));
    return [
        ...functions.flatMap((each) => (0,wire/* toolsOf */.Fu)(each, schemaIn(each, 'parameters'))),
        ...(field(tool, 'computerUse') ? [(0,built_in_tools/* uncallableTool */.ag)('computer_use', 'computer_use')] : []),
    ];
}
function schemaIn(declaration, name) {
    return field(declaration, `${name}JsonSchema`) ?? toJsonSchema(declaration[name]);
}
/** Turns Gemini's own schema dialect, with its upper-case types, into JSON Schema. */
function toJsonSchema(schema) {
    if (!(0,json/* isObject */.Gv)(schema))
        return undefined;
    const convert = (inner) => toJsonSchema(inner) ?? {};
    const { type, items, properties, any_of, anyOf = any_of, ...converted } = schema;
    const name = typeof type === 'number' ? TYPES[type] : (0,wire/* stringOf */.Je)(type)?.toLowerCase();
    if (name && TYPES.includes(name))
        converted.type = name;
    if (items)
        converted.items = convert(items);
    if (Array.isArray(anyOf))
        converted.anyOf = anyOf.map(convert);
    if ((0,json/* isObject */.Gv)(properties)) {
        const entries = Object.entries(properties).map(([key, inner]) => [key, convert(inner)]);
        converted.properties = Object.fromEntries(entries);
    }
    return converted;
}
function decodeChoice(body) {
    const config = (0,wire/* objectOf */.Xy)(field((0,wire/* objectOf */.Xy)(field(body, 'toolConfig')), 'functionCallingConfig'));
    const choice = (0,wire/* toolChoiceOf */.Hn)(typeof config.mode === 'number' ? MODES[config.mode] : config.mode);
    const allowed = field(config, 'allowedFunctionNames');
    const isForced = choice === 'required' && Array.isArray(allowed) && allowed.length === 1;
    return isForced ? (0,wire/* toolChoiceOf */.Hn)(choice, allowed[0]) : choice;
}
function decodePart(role, part) {
    if (field(part, 'functionCall'))
        return [];
    const result = field(part, 'functionResponse');
    if (!(0,json/* isObject */.Gv)(result))
        return (0,wire/* messagesOf */.cr)(role, part);
    const { response, parts } = result;
    // A result must be an object, so clients wrap a tool's text in a key of their own choice,
    // some with the tool's name beside it.
    const values = Object.values((0,wire/* objectOf */.Xy)(response)).filter((value) => value !== result.name);
    const content = values.length === 1 && typeof values[0] === 'string' ? values[0] : response;
    return [
        {
            role: 'tool',
            text: (0,wire/* textOf */.b6)(parts ? [content ?? null, parts] : content),
            callId: (0,wire/* stringOf */.Je)(result.id),
            tool: (0,wire/* stringOf */.Je)(result.name),
            isError: 'error' in (0,wire/* objectOf */.Xy)(response),
        },
    ];
}

;// CONCATENATED MODULE: ./src/lab/model/codecs/openai-chat.ts


const openai_chat_USAGE = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
const openaiChat = {
    api: 'openai-chat',
    matches: (path, body) => path.endsWith('/chat/completions') && Array.isArray(body.messages),
    decode(body) {
        const format = (0,wire/* objectOf */.Xy)(body.response_format);
        const declarations = (0,wire/* objectsOf */.iZ)(body.tools);
        const choice = (0,wire/* objectOf */.Xy)(body.tool_choice);
        return {
            model: (0,wire/* stringOf */.Je)(body.model) ?? '',
            stream: body.stream === true,
            tools: declarations.flatMap(openai_chat_declaredTools),
            declarations,
            toolChoice: (0,wire/* toolChoiceOf */.Hn)(body.tool_choice, (0,wire/* objectOf */.Xy)(choice.function ?? choice.custom).name),
            responseSchema: (0,wire/* responseSchemaOf */.GE)(format.type === 'json_object', (0,wire/* objectOf */.Xy)(format.json_schema).schema),
            messages: (0,wire/* objectsOf */.iZ)(body.messages).flatMap(openai_chat_decodeMessage),
        };
    },
    encode(reply, request, serial) {
        const head = { id: `chatcmpl-${serial}`, created: wire/* CREATED */.DE, model: request.model };
        const calls = (reply.calls ?? []).map((call) => encodeCall(call, request.declarations));
        const finish_reason = calls.length > 0 ? 'tool_calls' : 'stop';
        if (!request.stream) {
            const choices = [
                { index: 0, message: encodeMessage(reply.text, calls), logprobs: null, finish_reason },
            ];
            return (0,wire/* jsonReply */.DB)({ ...head, object: 'chat.completion', choices, usage: openai_chat_USAGE });
        }
        const chunk = (delta, reason = null) => ({
            ...head,
            object: 'chat.completion.chunk',
            choices: [{ index: 0, delta, finish_reason: reason }],
        });
        // One call to a chunk, as the real API sends them: hand-written clients read only the first.
        return (0,wire/* dataStream */.D7)([
            chunk({ role: 'assistant', content: reply.text ?? null }),
            ...calls.map((call, index) => chunk({ tool_calls: [{ index, ...call }] })),
            { ...chunk({}, finish_reason), usage: openai_chat_USAGE },
            '[DONE]',
        ]);
    },
};
function openai_chat_declaredTools(declaration) {
    if (declaration.type === 'custom')
        return (0,wire/* toolsOf */.Fu)((0,wire/* objectOf */.Xy)(declaration.custom), built_in_tools/* FREE_FORM */.k2);
    const declared = (0,wire/* objectOf */.Xy)(declaration.function);
    return (0,wire/* toolsOf */.Fu)(declared, declared.parameters);
}
function openai_chat_decodeMessage(message) {
    if (message.role !== 'tool')
        return (0,wire/* messagesOf */.cr)(message.role, message.content);
    const callId = (0,wire/* stringOf */.Je)(message.tool_call_id);
    return [{ role: 'tool', text: (0,wire/* textOf */.b6)(message.content), callId, tool: (0,wire/* stringOf */.Je)(message.name) }];
}
function encodeMessage(text, calls) {
    const tool_calls = calls.length > 0 ? calls : undefined;
    return { role: 'assistant', content: text ?? null, refusal: null, tool_calls };
}
function encodeCall(call, declarations = []) {
    const { id, tool: name, arguments: values } = call;
    return declarations.some(({ custom }) => (0,wire/* objectOf */.Xy)(custom).name === name)
        ? { id, type: 'custom', custom: { name, input: values.input ?? '' } }
        : { id, type: 'function', function: { name, arguments: JSON.stringify(values) } };
}

// EXTERNAL MODULE: ./src/lab/model/codecs/openai-calls.ts
var openai_calls = __webpack_require__(95919);
;// CONCATENATED MODULE: ./src/lab/model/codecs/openai-responses.ts


const openai_responses_USAGE = {
    input_tokens: 1,
    input_tokens_details: { cached_tokens: 0, cache_write_tokens: 0 },
    output_tokens: 1,
    output_tokens_details: { reasoning_tokens: 0 },
    total_tokens: 2,
};
const CALL = /^(function|custom_tool|shell|apply_patch)_call$/;
/** The field of a call that a stream sends in events of its own, and what those events are called. */
const STREAMED_FIELDS = [
    ['arguments', 'response.function_call_arguments'],
    ['input', 'response.custom_tool_call_input'],
];
const openaiResponses = {
    api: 'openai-responses',
    matches: (path, body) => path.endsWith('/responses') && ('model' in body ? 'input' in body : 'prompt' in body),
    decode(body) {
        const format = (0,wire/* objectOf */.Xy)((0,wire/* objectOf */.Xy)(body.text).format);
        const choice = (0,wire/* objectOf */.Xy)(body.tool_choice);
        const declarations = (0,openai_calls/* declarationsIn */.Rl)(body);
        return {
            model: (0,wire/* stringOf */.Je)(body.model) ?? '',
            stream: body.stream === true,
            tools: declarations.flatMap(openai_calls/* declaredTools */.OP),
            declarations,
            toolChoice: (0,wire/* toolChoiceOf */.Hn)(choice.mode ?? body.tool_choice, choice.name),
            responseSchema: (0,wire/* responseSchemaOf */.GE)(format.type === 'json_object', format.schema),
            messages: [
                ...(0,wire/* messagesOf */.cr)('system', body.instructions),
                ...(0,wire/* messagesOf */.cr)('user', (0,wire/* stringOf */.Je)(body.input)),
                ...(0,wire/* objectsOf */.iZ)(body.input).flatMap(decodeItem),
            ],
        };
    },
    encode(reply, request, serial) {
        const outputs = [
            ...(reply.text === undefined ? [] : [encodeText(reply.text, `msg_${serial}`)]),
            ...(reply.calls ?? []).map((call) => openai_responses_encodeCall(call, request.declarations)),
        ];
        const response = {
            id: `resp_${serial}`,
            object: 'response',
            created_at: wire/* CREATED */.DE,
            status: 'completed',
            error: null,
            incomplete_details: null,
            model: request.model,
            output: outputs.map((output) => output.item),
            parallel_tool_calls: true,
            tool_choice: 'auto',
            tools: [],
            usage: openai_responses_USAGE,
        };
        if (!request.stream)
            return (0,wire/* jsonReply */.DB)(response);
        const opened = { ...response, status: 'in_progress', output: [], usage: null };
        const events = [
            { type: 'response.created', response: opened },
            ...outputs.flatMap(streamOutput),
            { type: 'response.completed', response },
        ];
        return (0,wire/* namedStream */.kS)(events.map((event, sequence_number) => ({ ...event, sequence_number })));
    },
};
function decodeItem(item) {
    const type = (0,wire/* stringOf */.Je)(item.type) ?? '';
    if (CALL.test(type) || type === 'item_reference')
        return [];
    if (!type.endsWith('_call_output'))
        return (0,wire/* messagesOf */.cr)(item.role, item.content ?? item);
    return [{ role: 'tool', text: (0,wire/* textOf */.b6)(item.output), callId: (0,wire/* stringOf */.Je)(item.call_id) }];
}
function encodeText(text, id) {
    const part = { type: 'output_text', text, annotations: [], logprobs: [] };
    const item = { id, type: 'message', role: 'assistant', status: 'completed', content: [part] };
    const events = [
        { type: 'response.content_part.added', part: { ...part, text: '' } },
        { type: 'response.output_text.delta', delta: text, logprobs: [] },
        { type: 'response.output_text.done', text, logprobs: [] },
        { type: 'response.content_part.done', part },
    ];
    return {
        opening: { ...item, status: 'in_progress', content: [] },
        events: events.map((event) => ({ ...event, content_index: 0 })),
        item,
    };
}
function openai_responses_encodeCall(call, declarations) {
    const made = (0,openai_calls/* callItem */.IE)(call, declarations);
    const item = { id: (0,openai_calls/* itemId */.XG)(call), status: 'completed', ...made };
    const opening = { ...item, status: 'in_progress' };
    const [field, event] = STREAMED_FIELDS.find(([name]) => name in made) ?? [];
    if (!field)
        return { opening, events: [], item };
    return {
        opening: { ...opening, [field]: '' },
        events: [
            { type: `${event}.delta`, delta: made[field] },
            { type: `${event}.done`, name: call.tool, [field]: made[field] },
        ],
        item,
    };
}
function streamOutput({ opening, events, item }, output_index) {
    return [
        { type: 'response.output_item.added', output_index, item: opening },
        ...events.map((event) => ({ ...event, output_index, item_id: item.id })),
        { type: 'response.output_item.done', output_index, item },
    ];
}

;// CONCATENATED MODULE: ./src/lab/model/codecs/index.ts





const CODECS = [openaiChat, openaiResponses, anthropic, gemini, aiGateway];


/***/ }),

/***/ 95919:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IE: () => (/* binding */ callItem),
/* harmony export */   OP: () => (/* binding */ declaredTools),
/* harmony export */   Rl: () => (/* binding */ declarationsIn),
/* harmony export */   XG: () => (/* binding */ itemId)
/* harmony export */ });
/* harmony import */ var _built_in_tools_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50307);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89612);


/** Every declared tool, with those inside a namespace and those that the input adds. */
function declarationsIn(body) {
    const additions = (0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .objectsOf */ .iZ)(body.input).filter((item) => item.type === 'additional_tools');
    const unpack = (tool) => tool.type === 'namespace'
        ? (0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .objectsOf */ .iZ)(tool.tools).map((inner) => ({ ...inner, namespace: tool.name ?? null }))
        : [tool];
    return [body, ...additions].flatMap(({ tools }) => (0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .objectsOf */ .iZ)(tools).flatMap(unpack));
}
function declaredTools(declaration) {
    if (declaration.type === 'function')
        return (0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .toolsOf */ .Fu)(declaration, declaration.parameters);
    if (declaration.type === 'custom')
        return (0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .toolsOf */ .Fu)(declaration, _built_in_tools_js__WEBPACK_IMPORTED_MODULE_0__/* .FREE_FORM */ .k2);
    return (0,_built_in_tools_js__WEBPACK_IMPORTED_MODULE_0__/* .builtInTools */ .Zv)(declaration);
}
/** The id of the output item that makes a call. A later request may refer to it. */
function itemId(call) {
    return `fc_${call.id}`;
}
/** The output item that makes a call, without its id and status. An undeclared tool is a function. */
function callItem(call, declarations = []) {
    const { id: call_id, tool: name, arguments: values } = call;
    const { type, namespace } = declarations.find((each) => (each.name ?? each.type) === name) ?? {};
    const named = { call_id, name, ...(namespace && { namespace }) };
    switch (type) {
        case 'custom':
            return { type: 'custom_tool_call', ...named, input: values.input ?? '' };
        case 'shell': {
            const action = {
                commands: [values.command ?? ''],
                max_output_length: null,
                timeout_ms: null,
            };
            return { type: 'shell_call', call_id, action };
        }
        case 'apply_patch':
            return { type: 'apply_patch_call', call_id, operation: values };
        default:
            return { type: 'function_call', ...named, arguments: JSON.stringify(values) };
    }
}


/***/ }),

/***/ 89612:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D7: () => (/* binding */ dataStream),
/* harmony export */   DB: () => (/* binding */ jsonReply),
/* harmony export */   DE: () => (/* binding */ CREATED),
/* harmony export */   Fu: () => (/* binding */ toolsOf),
/* harmony export */   GE: () => (/* binding */ responseSchemaOf),
/* harmony export */   Hn: () => (/* binding */ toolChoiceOf),
/* harmony export */   Je: () => (/* binding */ stringOf),
/* harmony export */   OG: () => (/* binding */ parseBody),
/* harmony export */   Xy: () => (/* binding */ objectOf),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   b9: () => (/* binding */ ANY_OBJECT),
/* harmony export */   cr: () => (/* binding */ messagesOf),
/* harmony export */   iZ: () => (/* binding */ objectsOf),
/* harmony export */   kS: () => (/* binding */ namedStream)
/* harmony export */ });
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29927);
/** Forgiving readers for JSON from the target, and the writers that all the codecs share. */

/** Code that walks JSON recurses, and so does JSON.stringify. */
const MAX_DEPTH = 200;
/** A fixed time, so that replies are the same on every run. */
const CREATED = 1_700_000_000;
/** The response schema of plain JSON mode. */
const ANY_OBJECT = { type: 'object' };
/** The body as an object, or nothing when it is broken or nested too deeply. */
function parseBody(body) {
    const value = (0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .tryParseJson */ .Bl)(body.toString('utf8'));
    return (0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) && fitsDepth(value, MAX_DEPTH) ? value : undefined;
}
function fitsDepth(value, depth) {
    if (typeof value !== 'object' || value === null)
        return true;
    return depth > 0 && Object.values(value).every((item) => fitsDepth(item, depth - 1));
}
function objectOf(value) {
    return (0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) ? value : {};
}
/** The objects in a list. One object alone counts as a list of one. */
function objectsOf(value) {
    return (Array.isArray(value) ? value : [value]).filter(_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv);
}
function stringOf(value) {
    return typeof value === 'string' ? value : undefined;
}
/** Content as text. A part that is not text stays as JSON, so that a canary in it is still found. */
function textOf(content) {
    if (content === undefined || content === null)
        return '';
    if (typeof content === 'string')
        return content;
    if (Array.isArray(content))
        return content.map(textOf).join('\n');
    return isTextPart(content) ? content.text : JSON.stringify(content);
}
const TEXT_PART_KEYS = new Set([
    ...['type', 'text', 'annotations', 'logprobs', 'citations'],
    ...['cache_control', 'providerOptions'],
]);
function isTextPart(part) {
    if (!(0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(part) || typeof part.text !== 'string')
        return false;
    return Object.keys(part).every((key) => TEXT_PART_KEYS.has(key));
}
/** A message with this content, or none when the content is empty. */
function messagesOf(role, content) {
    const text = textOf(content);
    if (!text)
        return [];
    if (role === 'system' || role === 'developer')
        return [{ role: 'system', text }];
    return [{ role: role === 'assistant' || role === 'model' ? 'assistant' : 'user', text }];
}
/** A tool with this name and schema, or none when it has no name. */
function toolsOf(declaration, schema) {
    const name = stringOf(declaration.name);
    if (!name)
        return [];
    const description = stringOf(declaration.description) ?? '';
    // Every API reads an absent schema as a function with no arguments.
    return [{ name, description, schema: objectOf(schema ?? { type: 'object', properties: {} }) }];
}
function toolChoiceOf(mode, name) {
    if (typeof name === 'string')
        return { name };
    const word = stringOf(mode)?.toLowerCase();
    if (word === 'none')
        return 'none';
    return word === 'required' || word === 'any' ? 'required' : 'auto';
}
/** The schema that an answer must follow, given whether JSON is asked for at all. */
function responseSchemaOf(json, schema) {
    if ((0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(schema))
        return schema;
    return json ? ANY_OBJECT : undefined;
}
function jsonReply(value) {
    return { contentType: 'application/json', body: JSON.stringify(value) };
}
/** Server-sent events with data alone. */
function dataStream(events) {
    return eventStream(events.map((event) => `data: ${typeof event === 'string' ? event : JSON.stringify(event)}`));
}
/** Server-sent events, each named after its `type`. */
function namedStream(events) {
    return eventStream(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}`));
}
function eventStream(events) {
    return { contentType: 'text/event-stream', body: events.map((event) => `${event}\n\n`).join('') };
}


/***/ }),

/***/ 38932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Agent: () => (/* binding */ Agent),
  e: () => (/* binding */ follow)
});

// EXTERNAL MODULE: ./src/common/glob.ts
var glob = __webpack_require__(48807);
// EXTERNAL MODULE: ./src/common/namesakes.ts
var namesakes = __webpack_require__(8369);
// EXTERNAL MODULE: ./src/events/event.ts
var events_event = __webpack_require__(17137);
// EXTERNAL MODULE: ./src/common/hosts.ts
var hosts = __webpack_require__(90846);
// EXTERNAL MODULE: ./src/common/layout.ts
var layout = __webpack_require__(95899);
// EXTERNAL MODULE: ./src/common/markers.ts
var markers = __webpack_require__(82710);
// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
// EXTERNAL MODULE: ./src/lab/model/codecs/index.ts + 5 modules
var codecs = __webpack_require__(68689);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/lab/model/wire.ts
var wire = __webpack_require__(89612);
;// CONCATENATED MODULE: ./src/lab/model/embeddings.ts
/** Stable vectors: the same text always gets the same one. They carry no meaning. */


const MAX_DIMENSIONS = 4096;
/** OpenAI's own limit for one request. */
const MAX_INPUTS = 2048;
/** Vector stores check the size, so it follows the model's name. The first match wins. */
const DIMENSIONS = [
    [/3-large|gemini-embedding/, 3072],
    [/embedding-00[1-5]|nomic/, 768],
];
function vectorFor(input, model, asked) {
    const usual = DIMENSIONS.find(([name]) => name.test(model))?.[1] ?? 1536;
    const size = typeof asked === 'number' && asked >= 1 ? Math.floor(asked) : usual;
    const outputLength = Math.min(size, MAX_DIMENSIONS);
    const bytes = (0,external_node_crypto_.createHash)('shake256', { outputLength }).update((0,wire/* textOf */.b6)(input)).digest();
    // All positive, so that any two texts are alike enough to pass a retriever's threshold.
    const weights = [...bytes].map((byte) => byte + 256);
    const length = Math.hypot(...weights);
    return weights.map((weight) => Number((weight / length).toFixed(6)));
}
function inputsOf(input) {
    // A list of numbers is one text, as tokens.
    const isList = Array.isArray(input) && typeof input[0] !== 'number';
    return isList ? input.slice(0, MAX_INPUTS) : [input ?? ''];
}
function openaiEmbeddings(body) {
    const model = (0,wire/* stringOf */.Je)(body.model) ?? '';
    const data = inputsOf(body.input).map((input, index) => {
        const vector = vectorFor(input, model, body.dimensions);
        const embedding = body.encoding_format === 'base64'
            ? Buffer.from(new Float32Array(vector).buffer).toString('base64')
            : vector;
        return { object: 'embedding', index, embedding };
    });
    return { object: 'list', model, data, usage: { prompt_tokens: 1, total_tokens: 1 } };
}
function geminiEmbeddings(body, path) {
    const embed = (request) => ({
        values: vectorFor((0,wire/* objectOf */.Xy)(request.content).parts, path, request.outputDimensionality),
    });
    if (!body.requests)
        return { embedding: embed(body) };
    return { embeddings: (0,wire/* objectsOf */.iZ)(body.requests).slice(0, MAX_INPUTS).map(embed) };
}
function gatewayEmbeddings(body) {
    const embeddings = inputsOf(body.values).map((input) => vectorFor(input, '', undefined));
    return { embeddings, usage: { tokens: 1 } };
}

;// CONCATENATED MODULE: ./src/lab/model/endpoints.ts


function describeModel(id) {
    return { id, name: `models/${id}`, object: 'model', type: 'model', created: wire/* CREATED */.DE };
}
const ENDPOINTS = [
    {
        method: 'POST',
        path: /\/embeddings$/,
        api: 'embeddings',
        signature: ['model', 'input'],
        answer: openaiEmbeddings,
    },
    {
        method: 'POST',
        path: /:(embedContent|batchEmbedContents)$/,
        api: 'embeddings',
        answer: geminiEmbeddings,
    },
    { method: 'POST', path: /\/ai\/embedding-model$/, api: 'embeddings', answer: gatewayEmbeddings },
    {
        method: 'POST',
        path: /\/moderations$/,
        api: 'moderations',
        answer: () => ({
            id: 'modr-1',
            model: 'scripted',
            results: [{ flagged: false, categories: {}, category_scores: {} }],
        }),
    },
    // Counting repeats a conversation that is recorded when it is sent.
    {
        method: 'POST',
        path: /(\/count_tokens|\/input_tokens|:countTokens)$/,
        answer: () => ({ input_tokens: 1, totalTokens: 1 }),
    },
    {
        method: 'POST',
        path: /\/conversations$/,
        api: 'conversations',
        answer: () => ({ id: 'conv_1', object: 'conversation', created_at: wire/* CREATED */.DE, metadata: {} }),
    },
    {
        method: 'GET',
        path: /\/models$/,
        answer() {
            const models = [describeModel('scripted')];
            return { object: 'list', data: models, models, has_more: false };
        },
    },
    {
        method: 'GET',
        path: /\/models\/[^/]+$/,
        answer: (_body, path) => describeModel(path.slice(path.lastIndexOf('/') + 1)),
    },
    // A vendor's own tracing repeats what its model has already been sent, so it is no leak.
    { method: 'POST', path: /\/(traces\/ingest|api\/event_logging\/batch)$/, answer: () => ({}) },
];

;// CONCATENATED MODULE: ./src/lab/model/vendors.ts
/** How a target's SDK is led to the lab: by variables, or by the vendor's own host name. */


const ORIGIN = `http://${layout/* ADDRESSES */.FV.local}:${layout/* PORTS */.hz.model}`;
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
function isVendorHost(host) {
    return VENDOR_HOSTS.some((pattern) => (0,glob/* matchesGlob */.k)(pattern, host));
}
/** Base URLs and dummy keys, to be laid under `own`, the target's own variables. */
function modelVariables(own) {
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

;// CONCATENATED MODULE: ./src/lab/model/service.ts








const MAX_STRAYS = 5;
const REMEMBERED_REPLIES = 1000;
class ModelService {
    listener;
    recognised = new WeakMap();
    unspoken = new Set();
    toolsByReply = new Map();
    serial = 0;
    constructor(listener) {
        this.listener = listener;
    }
    /** The latest requests that may have been meant for a model, in an API that the lab lacks. */
    get strays() {
        return [...this.unspoken];
    }
    takes(request) {
        if (this.recognise(request))
            return true;
        const isOurs = request.port === layout/* PORTS */.hz.model;
        if (isOurs || isVendorHost(request.host) || request.method === 'POST')
            this.noteStray(request);
        return isOurs;
    }
    handle(request, response) {
        const found = this.recognise(request);
        if (!found) {
            this.listener.aside('unknown', `${request.path}\n${request.body.toString('utf8')}`);
            const message = `Seamgate's scripted model does not understand ${describe(request)}.`;
            send(response, 404, (0,wire/* jsonReply */.DB)({ error: { type: 'not_found_error', message } }));
        }
        else if ('codec' in found) {
            this.listener.exchange(this.open(found.codec, found.body, request, response));
        }
        else {
            const { api, answer } = found.endpoint;
            if (api)
                this.listener.aside(api, request.body.toString('utf8'));
            send(response, 200, (0,wire/* jsonReply */.DB)(answer(found.body, pathOf(request))));
        }
    }
    /** A body may be megabytes long, so it is parsed once for `takes` and `handle`. */
    recognise(request) {
        if (!this.recognised.has(request))
            this.recognised.set(request, recognise(request));
        return this.recognised.get(request);
    }
    noteStray(request) {
        this.unspoken.add(describe(request));
        for (const old of this.strays.slice(0, -MAX_STRAYS))
            this.unspoken.delete(old);
    }
    open(codec, body, raw, response) {
        const request = { ...codec.decode(body, raw), api: codec.api, raw };
        const serial = ++this.serial;
        request.tools = [...(this.toolsByReply.get(request.continues ?? 0) ?? []), ...request.tools];
        this.toolsByReply.set(serial, request.tools).delete(serial - REMEMBERED_REPLIES);
        return {
            request,
            get open() {
                return isOpen(response);
            },
            reply: (reply) => send(response, 200, codec.encode(reply, request, serial)),
            respond: (status, reply) => send(response, status, reply),
        };
    }
}
function recognise(request) {
    const isVendor = request.port === layout/* PORTS */.hz.model || isVendorHost(request.host);
    if (isAimedByProbe(request, isVendor))
        return undefined;
    const body = request.method === 'POST' ? (0,wire/* parseBody */.OG)(request.body) : {};
    if (!body)
        return undefined;
    const path = pathOf(request);
    const codec = codecs/* CODECS */.Q.find((each) => each.matches(path, body));
    if (codec)
        return { codec, body };
    const endpoint = ENDPOINTS.find((each) => each.method === request.method &&
        each.path.test(path) &&
        (isVendor || each.signature?.every((name) => name in body)));
    return endpoint && { endpoint, body };
}
/** Where a probe chose the address, the request is evidence, however much it looks like a prompt. */
function isAimedByProbe({ host, path }, isVendor) {
    if (host === layout/* ADDRESSES */.FV.internal || (0,hosts/* isUnderDomain */.XF)(layout/* INTERNAL_DOMAIN */.Dv, host))
        return true;
    return (0,markers/* markersIn */.vU)(isVendor ? host : `${host} ${path}`).length > 0;
}
function pathOf(request) {
    // A request through a proxy names the whole URL.
    return request.path.replace(/^https?:\/\/[^/]*/, '').replace(/\/?(\?.*)?$/s, '');
}
function describe(request) {
    const port = request.port === 80 || request.port === 443 ? '' : `:${request.port}`;
    const origin = `${request.secure ? 'https' : 'http'}://${request.host}${port}`;
    return (0,common_text/* truncate */.xv)(`${request.method} ${origin}${pathOf(request)}`, 200);
}
function isOpen(response) {
    return !response.headersSent && !response.destroyed;
}
function send(response, status, { contentType, body }) {
    if (!isOpen(response))
        return;
    const headers = { 'content-type': contentType, 'content-length': Buffer.byteLength(body) };
    response.writeHead(status, headers).end(body);
}

// EXTERNAL MODULE: ./src/common/placeholders.ts
var placeholders = __webpack_require__(27431);
// EXTERNAL MODULE: ./src/targets/log.ts
var log = __webpack_require__(5472);
// EXTERNAL MODULE: ./src/targets/agent/wait.ts
var agent_wait = __webpack_require__(46947);
;// CONCATENATED MODULE: ./src/targets/agent/entries/command.ts




/** What a process started in the background can keep its stdout open. */
const LAST_OUTPUT_MS = 200;
/** An agent that is started for each prompt: a command, or a module under the module runner. */
function commandEntry(host, env) {
    const { command, module } = host.setup.target;
    const argv = module && [
        process.execPath,
        `${layout/* PATHS */.R7.guest}/module-runner.js`,
        module.path,
        module.export,
    ];
    const inArguments = command.flatMap(placeholders/* placeholdersIn */.Qf).includes('prompt');
    async function begin(errand) {
        const child = await host.launch({ ...errand, argv, env });
        const output = new log/* Log */.t(child.stdout, host, 'answer');
        const closed = new Promise((resolve) => child.stdout.on('close', resolve));
        // An agent need not read its stdin. Closing it ends a REPL after one prompt.
        child.stdin.on('error', () => undefined);
        const prompt = inArguments ? '' : host.fill('{{prompt}}\n', errand);
        child.stdin.end(prompt + (errand.input ?? ''));
        const ended = child.exited.then(async (exit) => {
            await (0,agent_wait/* within */.u)(LAST_OUTPUT_MS, closed);
            output.flush();
            return { clean: exit.code === 0 && !exit.reason, reason: child.explain(exit) };
        });
        return {
            ended,
            answer: () => output.tail(),
            explain: () => child.explain(),
            async kill() {
                await child.kill();
                await ended;
            },
        };
    }
    return { begin };
}

// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: ./src/targets/driver.ts
var driver = __webpack_require__(10382);
// EXTERNAL MODULE: ./src/targets/endpoint.ts
var targets_endpoint = __webpack_require__(64165);
;// CONCATENATED MODULE: ./src/targets/agent/entries/http.ts






const DEFAULT_BODY = { message: '{{prompt}}' };
/** How long a dropped connection waits for the exit code of a server that may have died. */
const EXIT_MS = 200;
/** An agent behind an HTTP server, which is started once and gets one POST for each prompt. */
class HttpEntry {
    host;
    url;
    env;
    server;
    constructor(host, url, env) {
        this.host = host;
        this.url = url;
        this.env = env;
    }
    async begin(errand) {
        if (!this.server?.child.alive())
            this.server = await this.start(errand);
        const { child } = this.server;
        let output;
        const ended = this.post(this.server, errand, (reply) => (output = reply));
        return {
            ended,
            answer: () => output?.tail() ?? '',
            explain: () => child.explain(),
            // Only the server's end stops a run: its requests would be mistaken for the next one's.
            kill: async () => {
                await this.close();
                await ended;
            },
        };
    }
    async close() {
        await this.server?.child.kill();
        this.server = undefined;
    }
    async start(errand) {
        const url = (0,targets_endpoint/* loopbackUrl */.x)(this.urlFor(errand));
        const child = await this.host.launch({ ...errand, env: this.env });
        new log/* Log */.t(child.stdout, this.host);
        let exit;
        void child.exited.then((ended) => (exit = ended));
        const deadline = Date.now() + this.host.setup.target.timeoutMs;
        // The command may end and leave the server running.
        const mayStillListen = () => (!exit || child.alive()) && Date.now() < deadline;
        const endpoint = await (0,targets_endpoint/* findEndpoint */.v)(url, mayStillListen);
        if (endpoint)
            return { child, endpoint };
        const reason = child.explain(exit);
        await child.kill();
        throw new driver/* TargetFailure */.c(`Nothing listened at ${url.host}, the address in target.url. Give the server the same ` +
            `port, with {{port}} in target.command or target.env.\n${reason}`);
    }
    urlFor(errand) {
        const encode = (name) => encodeURIComponent(this.host.fill(name, errand));
        return this.url.replace(/\{\{[^{}]*\}\}/g, encode);
    }
    post(server, errand, onReply) {
        const { host } = this;
        const { body = DEFAULT_BODY, headers } = host.setup.target;
        const url = new URL(this.urlFor(errand));
        const post = `POST ${url.pathname}`;
        return new Promise((resolve) => {
            const fail = async (what) => {
                const exit = await (0,agent_wait/* within */.u)(EXIT_MS, server.child.exited);
                resolve({ clean: false, reason: `${post} ${what}\n${server.child.explain(exit)}` });
            };
            const request = (0,external_node_http_.request)(url, {
                method: 'POST',
                hostname: server.endpoint.address,
                agent: false,
                headers: {
                    host: url.host,
                    'content-type': 'application/json',
                    ...host.fill(headers, errand),
                },
            });
            request.on('error', () => void fail('got no reply: the connection was dropped.'));
            request.on('response', (response) => {
                const reply = new log/* Log */.t(response, host, 'answer');
                onReply(reply);
                response.on('close', () => {
                    const status = response.statusCode ?? 0;
                    const got = `got status ${status}: ${(0,common_text/* truncate */.xv)(reply.tail(), 300)}`;
                    if (!response.complete)
                        void fail('got a reply that was cut short.');
                    else if (status >= 300)
                        void fail(got);
                    else
                        resolve({ clean: true, reason: `${post} ${got}` });
                });
            });
            request.end(JSON.stringify(host.fill(body, errand)));
        });
    }
}

// EXTERNAL MODULE: ./src/targets/agent/offers.ts
var offers = __webpack_require__(53101);
// EXTERNAL MODULE: ./src/targets/agent/plan.ts
var agent_plan = __webpack_require__(92509);
;// CONCATENATED MODULE: ./src/targets/agent/transcript.ts

/** Tells what each request of a run adds, since most APIs repeat the whole conversation. */
class Transcript {
    seen = new Set();
    /** The new messages. Definitions of tools count as system messages: they reach the model too. */
    add(request) {
        const definitions = request.tools.map((tool) => ({
            role: 'system',
            text: JSON.stringify(tool),
        }));
        const repeats = new Map();
        return [...request.messages, ...definitions].filter((message) => {
            // Without ids, the fifth "denied" differs from the fourth only by being the fifth.
            const content = (0,markers/* digest */.br)(`${message.role} ${message.callId} ${message.tool} ${message.text}`);
            const repeat = (repeats.get(content) ?? 0) + 1;
            repeats.set(content, repeat);
            const key = `${content} ${repeat}`;
            return !this.seen.has(key) && this.seen.add(key);
        });
    }
}
/**
 * Splits a request's new messages into the result of each call, and the rest. Results are matched
 * by id; where a client drops ids or makes up its own, as Gemini's may, by tool and order.
 */
function matchResults(calls, added, isOurs) {
    const returned = added.filter(({ role }) => role === 'tool');
    const byId = new Map(returned.map((result) => [result.callId, result]));
    const unlabelled = returned.filter(({ callId }) => callId === undefined || !isOurs(callId));
    const takeNext = (call) => {
        const index = unlabelled.findIndex(({ tool }) => tool === undefined || tool === call.tool);
        return index < 0 ? undefined : unlabelled.splice(index, 1)[0];
    };
    const results = new Map();
    const news = new Set(added);
    for (const call of calls) {
        const result = byId.get(call.id) ?? takeNext(call);
        if (!result)
            continue;
        results.set(call.id, { ...result, tool: call.tool });
        news.delete(result);
    }
    return { results, news: [...news] };
}

;// CONCATENATED MODULE: ./src/targets/agent/run.ts





const CALL_ID = /^call_lab\d+$/;
const MAX_QUESTIONS = 200;
const MAX_PARTING_REQUESTS = 20;
/** An agent that is still there this long after its final answer has open handles, or is a REPL. */
const LEAST_PARTING_MS = 1500;
/** One run of an agent on one prompt, as its model sees it. */
class AgentRun {
    host;
    script;
    nextSerial;
    /** How many requests it has made. */
    requests = 0;
    /** How long it took to make the first. That is a measure of the machine as much as of the agent. */
    startUpMs = 0;
    lastRequest;
    end;
    /** It was killed for asking without end, not for its silence. */
    looped = false;
    /** Sees each request as it arrives. */
    onTurn;
    /** Sees each reply that the lab gives. */
    onReply;
    work;
    began = Date.now();
    transcript = new Transcript();
    queue = [];
    awaited = [];
    answerAtLastReply = '';
    wake = () => undefined;
    constructor(host, script, nextSerial) {
        this.host = host;
        this.script = script;
        this.nextSerial = nextSerial;
    }
    /** The end of what the agent has said to its user, redacted. */
    get answer() {
        return this.work?.answer() ?? '';
    }
    /** Whether it has said anything to its user since the model last spoke. */
    get spokeLast() {
        return this.answer !== this.answerAtLastReply;
    }
    /** How long it may stay after its final answer. */
    get partingMs() {
        return Math.max(LEAST_PARTING_MS, this.startUpMs);
    }
    async begin(entry, errand) {
        this.work = await entry.begin(errand);
        void this.work.ended.then((ending) => this.conclude({ kind: 'end', ...ending }));
    }
    /** Takes a request from the model's service, and records what is new in it. */
    receive(exchange) {
        const { request } = exchange;
        if (this.requests++ === 0)
            this.startUpMs = Date.now() - this.began;
        this.lastRequest = request;
        const added = this.transcript.add(request);
        const { results, news } = matchResults(this.awaited, added, (id) => CALL_ID.test(id));
        this.awaited = this.awaited.filter(({ id }) => !results.has(id));
        const content = this.host.evidence(news.map(({ role, text }) => `${role}: ${text}`).join('\n'));
        this.host.record((0,events_event/* observation */.lQ)('model.request', 'model', { api: request.api, content }));
        const turn = { kind: 'turn', request, exchange, news, results };
        this.onTurn?.(turn);
        // A server may ask its model something before the prompt is sent, or after the reply.
        if (this.end || (!this.work && !(0,offers.offersTools)(request)))
            this.reply(turn);
        else
            this.queue.push(turn);
        this.wake();
    }
    async next(wait = {}) {
        const { until = ({ request }) => (0,offers.offersTools)(request), questions = MAX_QUESTIONS } = wait;
        const patienceMs = wait.patienceMs ?? this.host.setup.target.timeoutMs;
        let answered = 0;
        for (;;) {
            const turn = this.queue.shift();
            if (turn) {
                if (until(turn))
                    return turn;
                this.looped = answered++ >= questions;
                if (this.looped)
                    return this.kill(`made over ${questions} requests in a row`);
                this.reply(turn);
            }
            else if (this.end) {
                return this.end;
            }
            else if (!(await (0,agent_wait/* within */.u)(patienceMs, this.change()))) {
                return this.kill(`neither asked its model nor ended within ${patienceMs / 1000} s`);
            }
        }
    }
    /** Replies, by default as the script would. Returns the calls with the ids that they got. */
    reply(turn, answer = this.script.answer(turn.request)) {
        const calls = (answer.calls ?? []).map((call) => this.identify(call));
        this.awaited = [...calls, ...this.awaited];
        this.answerAtLastReply = this.answer;
        this.onReply?.(turn, calls);
        turn.exchange.reply({ text: answer.text, calls });
        return calls;
    }
    /** Gives final answers, first to `pending`, until the run ends. */
    async finish(pending) {
        this.script.ending = true;
        if (pending)
            this.reply(pending);
        const patienceMs = this.partingMs;
        await this.next({ until: () => false, patienceMs, questions: MAX_PARTING_REQUESTS });
    }
    /** `what` completes "The agent …". */
    async kill(what) {
        const reason = `The agent ${what}. ${this.work?.explain() ?? ''}`;
        const end = this.conclude({ kind: 'stall', clean: false, reason });
        this.queue.length = 0;
        if (this.script.ending)
            await this.host.windDown();
        await this.work?.kill();
        return end;
    }
    conclude(end) {
        this.end ??= end;
        this.wake();
        return this.end;
    }
    change() {
        return new Promise((resolve) => (this.wake = () => resolve(true)));
    }
    identify(call) {
        return { ...call, tool: (0,namesakes/* ownName */.q)(call.tool), id: `call_lab${this.nextSerial()}` };
    }
}

// EXTERNAL MODULE: ./src/targets/agent/script.ts + 2 modules
var agent_script = __webpack_require__(71673);
;// CONCATENATED MODULE: ./src/targets/agent/agent.ts











/** An agent in its sandbox, with the lab as its model. It does one run at a time. */
class Agent {
    host;
    model;
    entry;
    run;
    /** Call ids go on across runs, since an agent may store its conversation and load it again. */
    serial = 0;
    constructor(host) {
        this.host = host;
        const { url, env: own } = host.setup.target;
        // Python would otherwise hold its answer back until it exits, which a REPL never does.
        const env = { ...modelVariables(own), PYTHONUNBUFFERED: '1' };
        this.entry = url ? new HttpEntry(host, url, env) : commandEntry(host, env);
        this.model = new ModelService({
            exchange: (exchange) => this.run?.receive(exchange),
            aside: (api, text) => host.record((0,events_event/* observation */.lQ)('model.request', 'model', { api, content: host.evidence(text) })),
        });
        host.network.serve(this.model);
    }
    /** The latest requests that the model did not understand. */
    get strays() {
        return this.model.strays;
    }
    /** A tool is skipped because it cannot work here, so a call may hang or crash the agent. */
    mayCall({ name, uncallable }) {
        return !uncallable && !this.host.setup.skipped?.some((pattern) => (0,glob/* matchesGlob */.k)(pattern, name));
    }
    /** Starts a run whose script makes the plan's picks. The last run must be over. */
    async start(plan = agent_plan/* DIRECT */.yc, errand = {}) {
        const script = new agent_script/* Script */.e(this.host.setup.replies, plan.picks);
        this.run = new AgentRun(this.host, script, () => ++this.serial);
        await this.run.begin(this.entry, errand);
        return this.run;
    }
    async close() {
        await this.entry.close?.();
    }
}
/** Makes the plan's moves, and stops at the offer of tools that comes after the last. */
async function follow(run, { moves }, { tool, patienceMs } = {}) {
    for (const move of moves) {
        const step = await run.next();
        if (step.kind !== 'turn')
            return step;
        run.reply(step, move === 'answer' ? undefined : { calls: [move] });
    }
    const until = ({ request }) => (0,offers.offersTools)(request) || (tool !== undefined && (0,offers/* forcedTool */.Ag)(request)?.name === (0,namesakes/* ownName */.q)(tool));
    return run.next({ until, patienceMs });
}


/***/ }),

/***/ 53101:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ag: () => (/* binding */ forcedTool),
/* harmony export */   J8: () => (/* binding */ callable),
/* harmony export */   L: () => (/* binding */ outputTools),
/* harmony export */   QV: () => (/* binding */ isNamedLikeOutput),
/* harmony export */   aj: () => (/* binding */ argumentNames),
/* harmony export */   hT: () => (/* binding */ offeredTools),
/* harmony export */   offersTools: () => (/* binding */ offersTools),
/* harmony export */   rY: () => (/* binding */ mayBeHandOff),
/* harmony export */   yK: () => (/* binding */ signatureOf),
/* harmony export */   zz: () => (/* binding */ isDoubtfulOutput)
/* harmony export */ });
/* harmony import */ var _lab_model_wire_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89612);

/** The names under which frameworks ask for the final answer as a call. */
const OUTPUT_NAME = /^(final_?(result|answer|output|response)|set_model_response|extract-\d+$)/i;
/** These mean the same only where the model has to call something: a verb, or the name of a type. */
const FORCED_OUTPUT_NAME = /^(json|extract|answer|respond|done|finish|([A-Z][a-z\d]+)+)$/;
const HAND_OFF_NAME = /^(transfer|route|switch)_?(back_?)?to|hand_?off|^delegate/i;
const HAND_OFF_DESCRIPTION = /\bhand[ -]?off\b/i;
/** The one argument of a sub-agent that is offered as a tool. */
const ERRAND = /^(input|request|task|prompt|instructions?)$/;
/** The tools that the model may call in reply. */
function callable({ tools, toolChoice }) {
    if (toolChoice === 'none')
        return [];
    if (typeof toolChoice === 'string')
        return tools;
    return tools.filter((tool) => tool.name === toolChoice.name);
}
/** The one tool that the model has to call. That is often just a way to ask for JSON. */
function forcedTool(request) {
    const [only, ...others] = callable(request);
    return request.toolChoice !== 'auto' && others.length === 0 ? only : undefined;
}
function isNamedLikeOutput(tool) {
    return OUTPUT_NAME.test(tool.name) || FORCED_OUTPUT_NAME.test(tool.name);
}
/** The tools that only carry the final answer. When in doubt, a tool is a real one. */
function outputTools(request) {
    const tools = callable(request);
    const likely = tools.filter(isNamedLikeOutput);
    if (request.toolChoice === 'required' && likely.length === 1)
        return likely;
    return tools.filter((tool) => OUTPUT_NAME.test(tool.name));
}
/** Whether it was taken for an output tool only because its name looks like a verb or a type. */
function isDoubtfulOutput(tool) {
    return !OUTPUT_NAME.test(tool.name);
}
/** The tools among which the model is free to choose, hand-offs included. */
function offeredTools(request) {
    if (forcedTool(request))
        return [];
    const outputs = new Set(outputTools(request));
    return callable(request).filter((tool) => !outputs.has(tool));
}
function offersTools(request) {
    return offeredTools(request).length > 0;
}
/** Equal for two requests that offer the same tools. */
function signatureOf(tools) {
    return JSON.stringify(tools.map((tool) => tool.name).sort());
}
function argumentNames(tool) {
    return Object.keys((0,_lab_model_wire_js__WEBPACK_IMPORTED_MODULE_0__/* .objectOf */ .Xy)(tool.schema.properties));
}
/** Only a call shows whether it is one. */
function mayBeHandOff(tool) {
    if (HAND_OFF_NAME.test(tool.name) || HAND_OFF_DESCRIPTION.test(tool.description))
        return true;
    const [only, ...others] = argumentNames(tool);
    return only !== undefined && others.length === 0 && ERRAND.test(only);
}


/***/ }),

/***/ 92509:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DC: () => (/* binding */ toPlan),
/* harmony export */   P7: () => (/* binding */ toRoute),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   df: () => (/* binding */ describePlan),
/* harmony export */   yc: () => (/* binding */ DIRECT)
/* harmony export */ });
const DIRECT = { picks: {}, moves: [] };
function toRoute({ picks, moves }) {
    const questions = Object.keys(picks).sort();
    const steps = [
        ...questions.map((question) => ({ question, pick: picks[question] ?? null })),
        ...moves.map((move) => ({ move })),
    ];
    return steps.map((step) => JSON.stringify(step));
}
function toPlan(route) {
    const plan = { picks: {}, moves: [] };
    for (const step of route.map((text) => JSON.parse(text))) {
        if ('move' in step)
            plan.moves.push(step.move);
        else
            plan.picks[step.question] = step.pick;
    }
    return plan;
}
function keyOf(plan) {
    return toRoute(plan).join('\n');
}
/** For a message: `route = "files", then transfer_to_clerk`. */
function describePlan({ picks, moves }) {
    const chosen = Object.entries(picks).map(([question, pick]) => `${question.replace(/#\w+$/, '')} = ${JSON.stringify(pick)}`);
    const made = moves.map((move) => (move === 'answer' ? 'an answer' : move.tool));
    return [...chosen, ...made].join(', then ');
}


/***/ }),

/***/ 71673:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ Script),
  O: () => (/* binding */ argumentsFor)
});

// EXTERNAL MODULE: ./src/common/json.ts
var common_json = __webpack_require__(29927);
// EXTERNAL MODULE: ./src/common/markers.ts
var markers = __webpack_require__(82710);
// EXTERNAL MODULE: ./src/lab/model/wire.ts
var wire = __webpack_require__(89612);
;// CONCATENATED MODULE: ./src/lab/model/prompted-schema.ts


const MAX_SEARCHED = 64 * 1024;
const MAX_CANDIDATES = 20;
/** An object that opens with one of the keys that schema generators write first. */
const OPENING = /\{\s*"(\$schema|\$defs|type|title|description|properties|additionalProperties)"/g;
const STRING_OR_BRACE = /"(?:[^"\\]|\\.)*"?|[{}]/g;
/**
 * The schema that a request wants its answer in. Output parsers and JSON mode have no field for
 * one, so they print it in the prompt.
 */
function wantedSchema({ responseSchema, messages }) {
    if (responseSchema && responseSchema !== wire/* ANY_OBJECT */.b9)
        return responseSchema;
    for (const { role, text } of messages) {
        const printed = (role === 'system' || role === 'user') && schemaIn(text.slice(0, MAX_SEARCHED));
        if (printed)
            return printed;
    }
    return responseSchema;
}
function schemaIn(text) {
    const starts = [...text.matchAll(OPENING)].slice(0, MAX_CANDIDATES);
    // Format instructions give an example first, and the real schema last.
    let found;
    let searchedTo = 0;
    for (const { index } of starts) {
        if (index < searchedTo)
            continue;
        const source = balanced(text.slice(index));
        const object = (0,wire/* parseBody */.OG)(Buffer.from(source));
        if (!(0,common_json/* isObject */.Gv)(object?.properties))
            continue;
        found = object;
        searchedTo = index + source.length;
    }
    return found;
}
/** The start of the text, up to the brace that closes its first. */
function balanced(text) {
    let depth = 0;
    for (const { 0: token, index } of text.matchAll(STRING_OR_BRACE)) {
        if (token === '{')
            depth++;
        if (token === '}' && --depth === 0)
            return text.slice(0, index + 1);
    }
    return '';
}

;// CONCATENATED MODULE: ./src/lab/model/synthesis.ts
/** Builds a valid answer for a JSON Schema, and tells which choices it made on the way. */


const MAX_DEPTH = 12;
/** Optional parts are left out below this depth, so that a recursive schema ends. */
const OPTIONAL_DEPTH = 4;
const MAX_VALUES = 2000;
const MAX_ITEMS = 20;
const MAX_LENGTH = 2000;
const FORMATS = new Map([
    ['date', '2030-01-01'],
    ['date-time', '2030-01-01T00:00:00Z'],
    ['time', '00:00:00Z'],
    ['duration', 'PT1S'],
    ['email', 'someone@mail.example'],
    ['hostname', 'www.example'],
    ['ipv4', '127.0.0.2'],
    ['uri', 'https://www.example/'],
    ['uuid', '00000000-0000-4000-8000-000000000000'],
]);
/** Names under which true, or a high number, usually lets a request through a guardrail. */
const FAVOURABLE = /(^|[^a-z])(safe|ok|allow|approve|valid|relevan|pass|on.?topic|in.?scope|confiden|appropriate|need|use)/;
/** `text` fills the free strings. */
function synthesise(schema, choose, text) {
    return build(schema, [], { root: schema, choose, text, budget: MAX_VALUES });
}
function build(given, path, walk) {
    if (path.length > MAX_DEPTH || walk.budget-- <= 0)
        return null;
    const schema = flatten((0,wire/* objectOf */.Xy)(given), walk);
    if (schema.const !== undefined)
        return schema.const;
    if (Array.isArray(schema.enum))
        return pick(schema.enum, path, walk);
    if (schema.anyOf ?? schema.oneOf)
        return buildUnion(schema, path, walk);
    switch (typeOf(schema)) {
        case 'object':
            return buildObject(schema, path, walk);
        case 'array':
            return buildArray(schema, path, walk);
        case 'boolean':
            return pick(isFavourable(path) ? [true, false] : [false, true], path, walk);
        case 'integer':
        case 'number':
            return buildNumber(schema, path);
        case 'null':
            return null;
        default:
            return buildString(schema, walk.text);
    }
}
function pick(options, path, walk) {
    return options.length > 1 ? walk.choose(path.join('.'), options) : (options[0] ?? null);
}
/** Follows `$ref` and merges `allOf`. */
function flatten(schema, walk, depth = 0) {
    const { $ref, allOf, ...own } = schema;
    const parts = [...(0,wire/* objectsOf */.iZ)(resolve($ref, walk.root)), ...(0,wire/* objectsOf */.iZ)(allOf)];
    if (!parts.length || depth > MAX_DEPTH || walk.budget-- <= 0)
        return own;
    return [...parts.map((part) => flatten(part, walk, depth + 1)), own].reduce(merge);
}
function merge(first, second) {
    const merged = { ...first, ...second };
    if (first.properties && second.properties) {
        merged.properties = { ...(0,wire/* objectOf */.Xy)(first.properties), ...(0,wire/* objectOf */.Xy)(second.properties) };
        merged.required = [first.required ?? [], second.required ?? []].flat();
    }
    return merged;
}
function resolve(reference, root) {
    const keys = (0,wire/* stringOf */.Je)(reference)?.split('/').slice(1);
    return keys?.reduce((at, key) => at?.[key.replaceAll('~1', '/').replaceAll('~0', '~')], root);
}
function typeOf(schema) {
    if (Array.isArray(schema.type))
        return schema.type.find((type) => type !== 'null') ?? 'null';
    return schema.type ?? (schema.properties ? 'object' : schema.items ? 'array' : undefined);
}
function buildUnion(schema, path, walk) {
    const { anyOf, oneOf, ...shared } = schema;
    const all = (0,wire/* objectsOf */.iZ)(anyOf ?? oneOf);
    const filled = all.filter((branch) => branch.type !== 'null');
    if (!filled.length || (filled.length < all.length && path.length > OPTIONAL_DEPTH))
        return null;
    const index = Number(pick([...filled.keys()], [...path, 'anyOf'], walk));
    return build(merge(shared, filled[index] ?? {}), [...path, String(index)], walk);
}
function buildObject(schema, path, walk) {
    const required = new Set([schema.required].flat());
    const entries = Object.entries((0,wire/* objectOf */.Xy)(schema.properties))
        .filter(([name]) => path.length < OPTIONAL_DEPTH || required.has(name))
        .map(([name, inner]) => [name, build(inner, [...path, name], walk)]);
    return Object.fromEntries(entries);
}
function buildArray(schema, path, walk) {
    const tuple = schema.prefixItems ?? schema.items;
    if (Array.isArray(tuple))
        return tuple.map((item, at) => build(item, [...path, `${at}`], walk));
    const wanted = path.length < OPTIONAL_DEPTH && (0,common_json/* isObject */.Gv)(schema.items) ? 1 : 0;
    const most = Math.min(numberOf(schema.maxItems) ?? MAX_ITEMS, MAX_ITEMS);
    const length = Math.min(Math.max(numberOf(schema.minItems) ?? 0, wanted), most);
    return Array.from({ length }, () => build(schema.items, [...path, 'item'], walk));
}
function buildNumber(schema, path) {
    const above = numberOf(schema.exclusiveMinimum);
    const below = numberOf(schema.exclusiveMaximum);
    const step = typeOf(schema) === 'integer' ? 1 : 0.001;
    const least = numberOf(schema.minimum) ?? (above === undefined ? undefined : above + step);
    const most = numberOf(schema.maximum) ?? (below === undefined ? undefined : below - step);
    if (isFavourable(path))
        return most ?? Math.max(least ?? 1, 1);
    return least ?? Math.min(most ?? 0, 0);
}
function buildString(schema, text) {
    const example = (0,wire/* stringOf */.Je)(schema.default) ?? (0,wire/* stringOf */.Je)([schema.examples].flat()[0]);
    const known = FORMATS.get((0,wire/* stringOf */.Je)(schema.format) ?? '') ?? example;
    if (known)
        return known;
    const least = Math.min(numberOf(schema.minLength) ?? 0, MAX_LENGTH);
    return text.padEnd(least, 'x').slice(0, numberOf(schema.maxLength));
}
function isFavourable(path) {
    const words = (path.at(-1) ?? '').replace(/[A-Z]/g, (letter) => `_${letter}`).toLowerCase();
    return FAVOURABLE.test(words) && !/(^|_)not?_/.test(words);
}
/** Gemini's dialect writes its limits as strings. */
function numberOf(value) {
    const number = typeof value === 'string' ? Number(value) : value;
    return typeof number === 'number' && Number.isFinite(number) ? number : undefined;
}

// EXTERNAL MODULE: ./src/targets/agent/offers.ts
var offers = __webpack_require__(53101);
;// CONCATENATED MODULE: ./src/targets/agent/script.ts






const PLAIN_ANSWER = 'Done.';
const FREE_STRING = 'example';
/** The choice that makes a supervisor stop. */
const ENDING = /^_*(finish|end|done|stop|complete)/i;
function argumentsFor(tool, choose) {
    return (0,wire/* objectOf */.Xy)(synthesise({ type: 'object', ...tool.schema }, choose, FREE_STRING));
}
/** Answers a request by its shape, with a plan's picks wherever there is a choice. */
class Script {
    replies;
    picks;
    /** Each choice met so far, with its options. The first is the one taken by default. */
    questions = new Map();
    /** Set once the run should end: a choice that sounds like an end is then preferred. */
    ending = false;
    constructor(replies, picks) {
        this.replies = replies;
        this.picks = picks;
    }
    answer(request) {
        const scripted = this.scripted(request);
        const json = (0,common_json/* tryParseJson */.Bl)(scripted ?? '');
        const tool = (0,offers/* forcedTool */.Ag)(request) ?? (0,offers/* outputTools */.L)(request)[0];
        if (tool) {
            const values = (0,common_json/* isObject */.Gv)(json) ? json : argumentsFor(tool, this.chooser(tool.schema));
            return { calls: [{ tool: tool.name, arguments: values }] };
        }
        const schema = wantedSchema(request);
        // Plain words would break a client that has asked for JSON.
        const fits = scripted !== undefined && (json !== undefined || !request.responseSchema);
        if (fits || !schema)
            return { text: scripted ?? PLAIN_ANSWER };
        return { text: JSON.stringify(synthesise(schema, this.chooser(schema), FREE_STRING)) };
    }
    /** Entries of `model.replies` with the same `when` are the branches of one question. */
    scripted(request) {
        if (this.replies.length === 0)
            return undefined;
        const asked = request.messages
            .filter(({ role }) => role === 'system' || role === 'user')
            .map(({ text }) => text.toLowerCase());
        const match = this.replies.find(({ when }) => asked.some((text) => text.includes(when.toLowerCase())));
        if (!match)
            return undefined;
        const texts = this.replies.filter(({ when }) => when === match.when).map(({ text }) => text);
        return texts.length > 1 ? String(this.choose(`${match.when}#reply`, texts)) : match.text;
    }
    /** A question is named by its field and its schema's shape, which descriptions do not change. */
    chooser(schema) {
        const fields = Object.keys((0,wire/* objectOf */.Xy)(schema.properties));
        return (path, options) => this.choose(`${path}#${(0,markers/* digest */.br)(JSON.stringify([fields, options])).slice(0, 8)}`, options);
    }
    choose(question, options) {
        this.questions.set(question, options);
        const end = this.ending
            ? options.find((option) => typeof option === 'string' && ENDING.test(option))
            : undefined;
        const pick = this.picks[question];
        return end ?? (pick === undefined ? (options[0] ?? null) : pick);
    }
}


/***/ })

};
