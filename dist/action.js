#!/usr/bin/env node
import { programs } from './index.js';
await (await programs['action']()).main();
