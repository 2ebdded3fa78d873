// src/common/once.ts
function once(work) {
	let result;
	return () => result ??= work();
}
function cached(make) {
	const made = new WeakMap();
	return (key) => {
		if (!made.has(key)) made.set(key, make(key));
		return made.get(key);
	};
}
export { once as n, cached as t };
