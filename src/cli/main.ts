#!/usr/bin/env node
import { carom } from './command.ts';

process.exitCode = await carom(process.argv.slice(2));
