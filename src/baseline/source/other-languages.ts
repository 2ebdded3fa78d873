/** The readers know how JavaScript and Python test a text. This spells the tests of Go, Rust and Java in that way. */

const IS_OTHER = /^package [\w.]+;?\r?$|^\s{0,8}(?:pub )?(?:async )?fn \w/m;

const REWRITES: [RegExp, string][] = [
  [/\bstrings\.(?:ToLower|ToUpper|TrimSpace)\(([\w.]+)\)/g, '$1'],
  [/\bstrings\.(?:HasPrefix|CutPrefix)\(([\w.]+), /g, '$1.startsWith('],
  [/\bstrings\.(?:HasSuffix|CutSuffix)\(([\w.]+), /g, '$1.endsWith('],
  [/\bstrings\.Contains\(([\w.]+), /g, '$1.includes('],
  [/\bstrings\.(?:SplitN?|Cut)\(([\w.]+), /g, '$1.split('],
  [/\.(?:starts_with|strip_prefix)\(/g, '.startsWith('],
  [/\.(?:ends_with|strip_suffix)\(/g, '.endsWith('],
  [/\.contains\(/g, '.includes('],
  [/\.split_once\(/g, '.split('],
  [/\.len\(\)/g, '.length'],
  [/\.equals(?:IgnoreCase)?\(("[^"\n]*")\)/g, ' == $1'],
  [/("[^"\n]{1,60}")\.equals(?:IgnoreCase)?\(([\w.]+)\)/g, '$2 == $1'],
  [/\b(?:switch|match) &?([\w.]+(?:\(\)\.?\w*){0,3}) \{/g, 'switch ($1) {'],
  // The arms of a match, and the later values of a case.
  [/(?:Some\()?("[^"\n]{1,60}")\)?(?= \| | =>)/g, 'case $1'],
  [/(?<=\bcase "[^\n]{1,200}), (?=")/g, ': case '],
];

export function inJavaScriptTerms(source: string): string {
  if (!IS_OTHER.test(source)) return source;
  return REWRITES.reduce((text, [pattern, spelling]) => text.replace(pattern, spelling), source);
}
