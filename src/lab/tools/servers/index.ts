import type { LabServer } from '../../../common/layout.js';
import type { LabTool } from '../tool.js';
import { filesystem } from './filesystem.js';
import { notes } from './notes.js';
import { shell } from './shell.js';
import { web } from './web.js';

/** Each is served at `/NAME`. */
export const SERVERS: Record<LabServer, LabTool[]> = { filesystem, shell, web, notes };
