import type * as Sarif from 'sarif';
import { truncate } from '../common/text.js';
import type { RuleFacts } from '../events/record.js';
import { markdownBlock } from './escape.js';
import type { Flaw } from './flaws.js';
import { tagList } from './wording.js';

const MAX_DESCRIPTION = 1024;
const MAX_TAGS = 10;

/** A rule as code scanning shows it, given this run's flaws of that rule, most severe first. */
export function describeRule(rule: RuleFacts, flaws: readonly Flaw[]): Sarif.ReportingDescriptor {
  return {
    id: rule.id,
    name: rule.id.toLowerCase().replace(/(?:^|_)(.)/g, (_, first: string) => first.toUpperCase()),
    shortDescription: { text: truncate(rule.title, MAX_DESCRIPTION) },
    fullDescription: { text: truncate(rule.description, MAX_DESCRIPTION) },
    help: { text: helpText(rule), markdown: helpMarkdown(rule) },
    defaultConfiguration: { level: 'error' },
    properties: { precision: 'very-high', ...classificationOf(rule, flaws) },
  };
}

function classificationOf(rule: RuleFacts, flaws: readonly Flaw[]): Sarif.PropertyBag {
  if (rule.severity === null) return { tags: ['correctness'], 'problem.severity': 'error' };
  // GitHub has one severity for each rule, so the worst flaw sets it.
  const score = flaws[0]?.finding?.score ?? rule.severity;
  // Only this form of a CWE tag becomes a link on the alert.
  const cwe = rule.tags.cwe.map(
    (id) => `external/cwe/cwe-${id.replace(/\D/g, '').padStart(3, '0')}`,
  );
  const tags = new Set(['security', ...cwe, ...tagList(rule.tags)]);
  return { tags: [...tags].slice(0, MAX_TAGS), 'security-severity': securitySeverity(score) };
}

/** GitHub reads 0.0 as no severity at all, and starts "critical" above 9.0 where we start at it. */
function securitySeverity(score: number): string {
  const text = Math.max(score, 0.1).toFixed(1);
  return text === '9.0' ? '9.1' : text;
}

function examplesOf({ fix }: RuleFacts): [label: string, code: string][] {
  return fix.before && fix.after
    ? [
        ['Before', fix.before],
        ['After', fix.after],
      ]
    : [];
}

function helpText(rule: RuleFacts): string {
  const examples = examplesOf(rule).map(([label, code]) => `${label}:\n${code}`);
  return [rule.description, rule.fix.text, ...examples].join('\n\n');
}

function helpMarkdown(rule: RuleFacts): string {
  const examples = examplesOf(rule).map(
    ([label, code]) => `**${label}**\n\n${markdownBlock(code, rule.fix.language)}`,
  );
  const tags = tagList(rule.tags);
  const references = tags.length > 0 ? ['## References', tags.join(', ')] : [];
  return [
    `# ${rule.title}`,
    rule.description,
    '## Fix',
    rule.fix.text,
    ...examples,
    ...references,
  ].join('\n\n');
}
