export const id = 963;
export const ids = [963];
export const modules = {

/***/ 66963:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sendBatches: () => (/* binding */ sendBatches)
/* harmony export */ });
/* harmony import */ var _opentelemetry_exporter_trace_otlp_http__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86004);
/* harmony import */ var _opentelemetry_exporter_trace_otlp_proto__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57358);
/* harmony import */ var _opentelemetry_resources__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75647);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/** Hands spans to OpenTelemetry's own exporters, which read the rest of their variables themselves. */




const INTERNAL_KIND = 0;
const SAMPLED = 1;
const STATUS = { unset: 0, error: 2 };
/** Stops at the first batch that fails, so that a dead collector costs one time-out. */
async function sendBatches({ url, protocol, headers }, version, batches) {
    const exporter = new (protocol === 'http/json' ? _opentelemetry_exporter_trace_otlp_http__WEBPACK_IMPORTED_MODULE_1__/* .OTLPTraceExporter */ .Q : _opentelemetry_exporter_trace_otlp_proto__WEBPACK_IMPORTED_MODULE_2__/* .OTLPTraceExporter */ .Q)({
        url,
        headers,
    });
    const resource = (0,_opentelemetry_resources__WEBPACK_IMPORTED_MODULE_3__.resourceFromAttributes)({ 'service.name': 'seamgate' }).merge((0,_opentelemetry_resources__WEBPACK_IMPORTED_MODULE_3__.detectResources)({ detectors: [_opentelemetry_resources__WEBPACK_IMPORTED_MODULE_3__.envDetector] }));
    // The exporter groups spans by the identity of these two objects.
    const origin = { resource, instrumentationScope: { name: 'seamgate', version } };
    try {
        for await (const batch of batches) {
            const spans = batch.map((span) => readable(span, origin));
            const { error } = await new Promise((done) => exporter.export(spans, done));
            if (error)
                throw new Error(`sending to ${new URL(url).origin} failed (${causeOf(error)})`);
        }
    }
    finally {
        await exporter.shutdown();
    }
}
/** The exporter gives an HTTP status as a numeric `code`. */
function causeOf(error) {
    return typeof error.code === 'number' ? `status ${error.code}` : ((0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .codeOf */ .$N)(error) ?? error.message);
}
function readable(span, origin) {
    const { traceId, spanId, parentId, error } = span;
    const given = Object.entries(span.attributes).filter(([, value]) => value !== undefined);
    return {
        name: span.name,
        kind: INTERNAL_KIND,
        spanContext: () => ({ traceId, spanId, traceFlags: SAMPLED }),
        parentSpanContext: parentId ? { traceId, spanId: parentId, traceFlags: SAMPLED } : undefined,
        startTime: secondsAndNanoseconds(span.start),
        endTime: secondsAndNanoseconds(span.end),
        duration: secondsAndNanoseconds(span.end - span.start),
        ended: true,
        status: error ? { code: STATUS.error, message: error } : { code: STATUS.unset },
        attributes: Object.fromEntries(given),
        links: [],
        events: [],
        ...origin,
        droppedAttributesCount: 0,
        droppedEventsCount: 0,
        droppedLinksCount: 0,
    };
}
function secondsAndNanoseconds(milliseconds) {
    return [Math.floor(milliseconds / 1000), (milliseconds % 1000) * 1e6];
}


/***/ })

};
