export const id = 101;
export const ids = [101];
export const modules = {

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


/***/ })

};
