/** Everything that the Action prints goes through here, so that no text can become a command. */
import * as core from '@actions/core';
import { inertLine, inertText, truncate } from '../common/text.js';

/** The runner cuts an annotation off at this length. */
const MESSAGE_LENGTH = 4096;
const TITLE_LENGTH = 255;

export interface Annotation {
  level: 'error' | 'warning' | 'notice';
  title: string;
  message: string;
  place?: { path: string; line: number };
}

export function info(text: string): void {
  core.info(inertText(text));
}

export function annotate({ level, title, message, place }: Annotation): void {
  core[level](truncate(inertText(message), MESSAGE_LENGTH), {
    title: truncate(inertLine(title), TITLE_LENGTH),
    file: place && inertLine(place.path),
    startLine: place?.line,
  });
}

export function warn(message: string): void {
  annotate({ level: 'warning', title: 'Seamgate', message });
}

export function failStep(message: string, exitCode: number): void {
  annotate({ level: 'error', title: 'Seamgate', message });
  process.exitCode = exitCode;
}
