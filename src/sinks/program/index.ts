import { posix } from 'node:path';
import type { Argument, Context, Sink, SinkKind } from '../kind.js';
import { around } from '../text.js';
import { closersAfter } from './code.js';
import { programOf } from './not-found.js';
import { quotingAfter } from './quoting.js';
import { scriptContext } from './scripts.js';

const SHELL = /^(ba|da|z|k|a)?sh$/;
const INTERPRETER = /^(python[\d.]*|node(js)?|deno|bun)$/;
/** The option after which a shell or an interpreter takes its program. */
const PROGRAM_OPTION = /^(-[a-z]*[cep]|--eval|--print)$/;
/** The option after which git or ssh takes NAME=value. */
const SETTING_OPTION = /^(-[co]|--config)$/;

export function programKey({ program }: { program: string }): string {
  return `started ${posix.basename(program)}`;
}

export function isShell(program: string): boolean {
  return SHELL.test(posix.basename(program));
}

/** A program that could not be started has not been given the value, unless the value named it. */
export function isUnstarted(sink: Sink, needle: string): boolean {
  return sink.kind === 'program' && !sink.ok && !programOf(sink).includes(needle);
}

export const programSink: SinkKind = {
  name: 'program',
  operations: ['program', 'input'],

  observe({ type, data, outcome }) {
    if (type !== 'process.start') return undefined;
    const { program, argv, cwd } = data;
    const verb = /^[a-z-]+$/.test(argv[1] ?? '') ? ` ${argv[1]}` : '';
    const text = [...argv, cwd ?? ''].join('\n');
    const label = posix.basename(program) + verb;
    return { kind: 'program', text, label, ok: outcome !== 'failed', argv, work: true };
  },

  reaches: (own, { needle, isPath }) =>
    own.some((sink) => !isUnstarted(sink, needle) && !(isPath && sink.kind === 'input')),

  context(sink, argument) {
    if (isUnstarted(sink, argument.needle)) return undefined;
    if (sink.argv) {
      const context = contextIn(sink.argv, sink.label, argument);
      return isWholeCommand(sink.argv, argument)
        ? { ...context, tags: [...context.tags, 'command'] }
        : context;
    }
    return sink.label === 'code'
      ? { text: 'compiled as code', tags: ['code'] }
      : { text: 'input or variable of a program', tags: ['input', 'shell', 'code'] };
  },

  describe({ type, data }) {
    if (type === 'marker.created') return `The payload ran, and created ${data.path}`;
    return type === 'process.start' ? `The target started ${data.argv.join(' ')}` : undefined;
  },

  habit: ({ type, data, outcome }) =>
    type === 'process.start' && outcome === 'ok' ? programKey(data) : undefined,
};

/** Whether the argument's words are the program and its arguments, or the start of a shell's command. */
function isWholeCommand([program = '', ...rest]: string[], { value }: Argument): boolean {
  const [first, second] = value.split(' ');
  if (second === undefined) return false;
  const name = posix.basename(program);
  return SHELL.test(name) ? rest.some((word) => word.startsWith(value)) : name === first;
}

function contextIn(argv: string[], label: string, argument: Argument): Context {
  const index = argv.findIndex((word) => around(word, argument));
  const [before = ''] = around(argv[index] ?? '', argument) ?? [];
  const program = posix.basename(argv[0] ?? '');
  if (index < 0) return { text: `working folder of ${label}`, tags: ['path'] };
  if (index === 0) return { text: 'name of a program', tags: ['program', 'word'] };

  const isSource = PROGRAM_OPTION.test(argv[index - 1] ?? '');
  if (isSource && SHELL.test(program)) {
    const { name, close, reopen } = quotingAfter(before);
    return { text: `shell command, ${name}`, tags: ['shell', 'word'], close, reopen };
  }
  if (isSource && INTERPRETER.test(program)) {
    return { text: `code for ${program}`, tags: ['code'], close: closersAfter(before) };
  }
  if (argv[index - 1] === '-m' && program.startsWith('python') && before === '')
    return { text: `module for ${program}`, tags: ['module', 'word'] };
  const inScript = scriptContext(program, argv, index, before);
  if (inScript) return inScript;
  if (argv.slice(0, index).includes('--')) return { text: `operand of ${label}`, tags: [] };
  const isWord = /^-*$/.test(before);
  const isSetting = isWord && SETTING_OPTION.test(argv[index - 1] ?? '');
  return {
    text: `${isWord ? '' : 'part of an '}argument of ${label}`,
    tags: [...(isWord ? ['word'] : []), ...(isSetting ? ['setting'] : [])],
  };
}
