#!/usr/bin/env node
import { programs } from './index.js';
await (await programs['worker']()).main();
