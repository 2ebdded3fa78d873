// src/common/namesakes.ts
function namesake(name, place) {
	return place === 1 ? name : `${name}@${place}`;
}
function ownName(tool) {
	return tool.replace(/@\d+$/, "");
}
export { ownName as n, namesake as t };
