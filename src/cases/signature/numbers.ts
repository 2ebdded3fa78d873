import { wordsOf } from '../../common/text.js';
import type { Constraints } from './constraints.js';

/** A limit of 0 or a time-out of 1 ms is valid, and makes the tool do nothing. */
const HINTS: [RegExp, number][] = [
  [/\b(offset|skip|start index)\b/, 0],
  [/\btimeout (s|secs?|seconds)$/, 30],
  [/\btimeout\b/, 10_000],
  [/\b(max|limit)\b.*\b(length|bytes|chars|characters|tokens|size)\b/, 5000],
  [/\b(limit|max|count|size|length|top|per page)\b/, 10],
  [/\bport\b/, 80],
  [/\byear\b/, 2025],
];

/** Valid numbers, the most sensible first. There are several for lists whose items must differ. */
export function numbersFor(constraints: Constraints, property: string, whole: boolean): number[] {
  const { low, high, allows } = rangeOf(constraints, whole);
  const words = wordsOf(property).join(' ');
  const wanted = HINTS.find(([name]) => name.test(words))?.[1] ?? 1;
  const step = constraints.numbers('multipleOf').find((each) => each > 0) ?? 1;
  const nearest = Math.round(Math.min(Math.max(wanted, low), high) / step);
  const around = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, -1, -2, -3, -4, -5, -6, -7, -8, -9];
  const candidates = [
    ...constraints.suggestions().filter((each) => typeof each === 'number'),
    ...around.map((distance) => (nearest + distance) * step),
    ...[0.5, 0.25, 0.75, 0].map((share) => low + (high - low) * share),
  ];
  const valid = [...new Set(candidates.filter(allows))];
  return valid.length > 0 ? valid : [wanted];
}

interface Range {
  low: number;
  high: number;
  allows: (value: number) => boolean;
}

function rangeOf(constraints: Constraints, whole: boolean): Range {
  // Draft 4 and OpenAPI 3.0 mark a bound as exclusive with `true`.
  const exclusive = (keyword: string, bound: string): number[] =>
    constraints.numbers(constraints.all(keyword).includes(true) ? bound : keyword);
  const above = exclusive('exclusiveMinimum', 'minimum');
  const below = exclusive('exclusiveMaximum', 'maximum');
  const low = Math.max(...constraints.numbers('minimum'), ...above);
  const high = Math.min(...constraints.numbers('maximum'), ...below);
  const steps = [...constraints.numbers('multipleOf'), ...(whole ? [1] : [])];
  const allows = (value: number): boolean =>
    Number.isFinite(value) &&
    value >= low &&
    value <= high &&
    ![...above, ...below].includes(value) &&
    steps.every((step) => Number.isInteger(value / step));
  return { low, high, allows };
}
