import type { LabServer } from '../../../common/layout.js';
import type { LabTool } from '../tool.js';
import { filesystem } from './filesystem.js';
import { shell } from './shell.js';
import { web } from './web.js';

/** Each is served at `/NAME`. */
export const SERVERS: Partial<Record<LabServer, LabTool[]>> = { filesystem, shell, web };
