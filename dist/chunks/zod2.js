import { I as _isoDate, L as _isoDateTime, R as _isoDuration, n as ZodISODateTime, r as ZodISODuration, t as ZodISODate } from "./zod.js";
// node_modules/zod/v4/classic/iso.js
function datetime(params) {
	return _isoDateTime(ZodISODateTime, params);
}
function date(params) {
	return _isoDate(ZodISODate, params);
}
function duration(params) {
	return _isoDuration(ZodISODuration, params);
}
export { datetime as n, duration as r, date as t };
