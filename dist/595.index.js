export const id = 595;
export const ids = [595];
export const modules = {

/***/ 14595:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _reports_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97099);
/* harmony import */ var _reports_terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37339);
/* harmony import */ var _reports_write_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22759);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96657);





const command = {
    positionals: 'DIR',
    flags: {},
    async run({ positionals: [folder, ...others] }) {
        if (!folder || others.length > 0) {
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb('Name one folder that holds a run.json: seamgate report DIR.');
        }
        const record = (0,_reports_read_js__WEBPACK_IMPORTED_MODULE_1__/* .readRecord */ .a)(folder);
        await (0,_reports_write_js__WEBPACK_IMPORTED_MODULE_3__/* .writeRendered */ .d_)(record, folder);
        (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .print */ .yy)((0,_reports_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .renderTerminal */ .b)(record, { colour: (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .useColour */ .Oi)(), out: folder }));
        // Rendering worked, whatever the stored gate was. Only `run` and `merge` gate a build.
        return _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .EXIT */ .dc.pass;
    },
};


/***/ }),

/***/ 97099:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ readRecord)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71922);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29927);
/* harmony import */ var _events_record_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52836);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66980);






const MAX_RECORD_MIB = 400;
const REMEDY = 'Name a folder that "seamgate run" wrote, or run the gate again.';
/** Reads the record in an output folder. It may come from an artifact, so nothing is assumed. */
function readRecord(folder) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _files_js__WEBPACK_IMPORTED_MODULE_4__/* .FILES */ .cn.record);
    const data = (0,_common_json_js__WEBPACK_IMPORTED_MODULE_5__/* .tryParseJson */ .Bl)(readText(path).replace(/^\ufeff/, ''));
    if (!(0,_common_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(data))
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .IncompleteError */ .j$(`${path} is not a whole JSON record. ${REMEDY}`);
    if (typeof data.schemaVersion === 'number' && data.schemaVersion > _events_record_js__WEBPACK_IMPORTED_MODULE_3__/* .RECORD_SCHEMA_VERSION */ .p) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${path} was written by a newer Seamgate: its schemaVersion is ${data.schemaVersion}, ` +
            `and this one reads version ${_events_record_js__WEBPACK_IMPORTED_MODULE_3__/* .RECORD_SCHEMA_VERSION */ .p}. Upgrade Seamgate.`);
    }
    const parsed = _events_record_js__WEBPACK_IMPORTED_MODULE_3__/* .recordSchema */ .f.safeParse(data);
    if (parsed.success)
        return parsed.data;
    const [issue] = parsed.error.issues;
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .IncompleteError */ .j$(`${path} is not a valid record, at ${issue?.path.join('.')}: ${issue?.message}. ${REMEDY}`);
}
function readText(path) {
    let fault;
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path);
        if (!stats.isFile())
            fault = 'it is not an ordinary file';
        else if (stats.size > MAX_RECORD_MIB * 2 ** 20)
            fault = `it is over ${MAX_RECORD_MIB} MiB`;
        else
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8');
    }
    catch (error) {
        fault = (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === 'ENOENT' ? 'it does not exist' : (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error);
    }
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .IncompleteError */ .j$(`Cannot read ${path}: ${fault}. ${REMEDY}`);
}


/***/ })

};
