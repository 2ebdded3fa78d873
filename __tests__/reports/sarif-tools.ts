import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import multitool from '@microsoft/sarif-multitool';
import Ajv from 'ajv/dist/2020.js';
import { execute, project } from '../support/project.js';

const GITHUB_RULES = [
  'GH1001.ProvideRequiredLocationProperties',
  'GH1002.InlineThreadFlowLocations',
  'GH1003.ProvideRequiredRegionProperties',
  'GH1004.ReviewArraysThatExceedConfigurableDefaults',
  'GH1005.LocationsMustBeRelativeUrisOrFilePaths',
  'GH1006.ProvideCheckoutPath',
  'GH1007.ProvideFullyFormattedMessageStrings',
];

const setting = (rule: string, value: string) =>
  `<Properties Key="${rule}.Options"><Property Key="RuleEnabled" Value="${value}"/></Properties>`;

const POLICY = [
  '<Properties>',
  ...GITHUB_RULES.map((rule) => setting(rule, 'Error')),
  // This rule would send a request to every URL in the file.
  setting('SARIF2006.UrisShouldBeReachable', 'Disabled'),
  '</Properties>',
].join('\n');

const schema = JSON.parse(readFileSync(join(dirname(multitool), 'sarif-2.1.0.json'), 'utf8'));
const validate = new Ajv({ strict: false, validateFormats: false, unicodeRegExp: false }).compile(
  schema,
);

/** Where the text breaks the SARIF schema. The multitool goes silent on some of these. */
export function schemaErrors(sarif: string) {
  return validate(JSON.parse(sarif))
    ? []
    : validate.errors!.map((error) => `${error.instancePath} ${error.message}`);
}

/** The errors that Microsoft's validator finds with GitHub's rules on. It exits 0 either way. */
export async function githubErrors(sarif: string): Promise<string[]> {
  const cwd = project({ 'in.sarif': sarif, 'github.xml': POLICY });
  const args = 'validate in.sarif --rule-kind Sarif;Ghas -c github.xml -o out.sarif'.split(' ');
  await execute(multitool, args, { cwd, env: { DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1' } });
  const { results } = JSON.parse(readFileSync(join(cwd, 'out.sarif'), 'utf8')).runs[0];
  return results
    .filter((result: any) => result.level === 'error')
    .map((result: any) => `${result.ruleId} ${result.message.id} ${result.message.arguments}`);
}
