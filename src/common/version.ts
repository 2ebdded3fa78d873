import { readFileSync } from 'node:fs';
import { packagePath } from './paths.js';

export function seamgateVersion(): string {
  const manifest = readFileSync(packagePath('package.json'), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}
