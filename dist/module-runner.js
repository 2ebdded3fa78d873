#!/usr/bin/env node
import { programs } from './index.js';
await (await programs['module-runner']()).main();
