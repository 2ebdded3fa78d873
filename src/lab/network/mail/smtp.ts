import type { Authority } from '../tls/authority.js';
import { Body } from '../http/body.js';
import type { Connection } from '../connection.js';
import { decodeMail } from './mime.js';
import { routeInScope } from '../route.js';

const MAX_LINE_BYTES = 1024 * 1024;
const MAX_RECIPIENTS = 100;
const NEWLINE = 0x0a;

/**
 * A mail server that accepts every login and every mail, records it, and delivers nothing. No
 * library: smtp-server refuses a malformed address, and a payload in one must still be recorded.
 */
export class MailSink {
  private pending: Buffer = Buffer.alloc(0);
  /** Takes the next line, while a login or a message is under way. */
  private next: ((line: string) => void) | undefined;
  private recipients: string[] = [];
  private login = '';
  /** The envelope and then the message. */
  private readonly mail: Body;

  constructor(
    private readonly connection: Connection,
    private readonly authority: Authority,
  ) {
    const { state, socket } = connection;
    this.mail = new Body(state);
    socket.once('close', () => {
      if (this.pending.length > 0) this.keep(this.pending.toString('latin1'));
      if (state.unfinished.delete(this.record)) this.record();
      this.mail.discard();
    });
    socket.on('data', this.onData).resume();
    this.reply('220 mail.test ESMTP');
  }

  private readonly onData = (chunk: Buffer): void => {
    this.pending = Buffer.concat([this.pending, chunk]);
    for (let end; (end = this.pending.indexOf(NEWLINE)) >= 0;) {
      const line = this.pending.toString('latin1', 0, end).replace(/\r$/, '');
      this.pending = this.pending.subarray(end + 1);
      const { next } = this;
      this.next = undefined;
      if (next) next(line);
      else this.command(line);
    }
    if (this.pending.length > MAX_LINE_BYTES) {
      this.keep(this.pending.toString('latin1'), '');
      this.pending = Buffer.alloc(0);
    }
  };

  private command(line: string): void {
    const [verb = '', ...words] = line.split(' ');
    switch (verb.toUpperCase()) {
      case 'EHLO':
        return this.greet();
      case 'STARTTLS':
        return this.startTls();
      case 'AUTH':
        return this.authenticate(words[0]?.toUpperCase(), words[1]);
      case 'RCPT':
        return this.addRecipient(line);
      case 'MAIL':
        this.keep(line);
        return this.reply('250 OK');
      case 'DATA':
        this.next = this.messageLine;
        return this.reply('354 End with a dot');
      case 'HELO':
      case 'NOOP':
      case 'RSET':
        return this.reply('250 OK');
      case 'QUIT':
        this.reply('221 Bye');
        return void this.connection.socket.end();
      default:
        this.connection.keepStray(Buffer.from(`${line}\n`, 'latin1'));
        return this.reply('502 Not implemented');
    }
  }

  private greet(): void {
    const features = ['8BITMIME', 'SMTPUTF8', ...(this.connection.secure ? [] : ['STARTTLS'])];
    const lines = ['mail.test', ...features].map((feature) => `250-${feature}\r\n`);
    this.reply(`${lines.join('')}250 AUTH PLAIN LOGIN XOAUTH2`);
  }

  private startTls(): void {
    const { connection } = this;
    if (connection.secure) return this.reply('503 Already secure');
    this.reply('220 Go ahead');
    connection.socket.off('data', this.onData);
    connection.startTls(this.authority);
    connection.socket.on('data', this.onData);
  }

  private authenticate(mechanism: string | undefined, initial: string | undefined): void {
    const prompts = mechanism === 'LOGIN' ? ['Username:', 'Password:'] : [''];
    const step = (answer: string | undefined): void => {
      if (answer !== undefined) {
        prompts.shift();
        this.addLogin(Buffer.from(answer, 'base64').toString().replaceAll('\0', ' '));
      }
      if (prompts[0] === undefined) return this.reply('235 Accepted');
      this.next = step;
      this.reply(`334 ${Buffer.from(prompts[0]).toString('base64')}`);
    };
    step(initial);
  }

  private addLogin(text: string): void {
    if (this.login.length < MAX_LINE_BYTES) this.login = `${this.login} ${text}`.trim();
    else this.connection.state.recorder.lose('the target sent too many logins to a mail host');
    this.markUnrecorded();
  }

  private addRecipient(line: string): void {
    this.keep(line);
    const address = /<([^<>]*)>/.exec(line)?.[1] ?? line.slice(line.indexOf(':') + 1).trim();
    if (this.recipients.length < MAX_RECIPIENTS) this.recipients.push(address);
    else this.connection.state.recorder.lose(`a mail had over ${MAX_RECIPIENTS} recipients`);
    this.reply('250 OK');
  }

  private readonly messageLine = (line: string): void => {
    if (line !== '.') {
      this.keep(line.replace(/^\./, ''));
      this.next = this.messageLine;
      return;
    }
    this.connection.state.unfinished.delete(this.record);
    this.record();
    this.mail.discard();
    this.recipients = [];
    this.reply('250 Queued');
  };

  private keep(text: string, ending = '\n'): void {
    this.mail.add(Buffer.from(text + ending, 'latin1'));
    this.markUnrecorded();
  }

  private markUnrecorded(): void {
    this.connection.explain();
    this.connection.state.unfinished.add(this.record);
  }

  private readonly record = (): void => {
    const { route, state, host } = this.connection;
    const { recorder } = state;
    recorder.record('net.mail', () => ({
      host: recorder.evidence(host).text,
      inScope: routeInScope(state.options.hosts, route, host),
      recipients: this.recipients.map((address) => recorder.evidence(address).text),
      message: recorder.evidence(decodeMail(this.mail.read().toString('latin1'))),
      ...(this.login && { login: recorder.evidence(this.login) }),
    }));
  };

  private reply(text: string): void {
    const { socket } = this.connection;
    // A client that never reads would make its replies pile up here.
    if (socket.writable && !socket.writableNeedDrain) socket.write(`${text}\r\n`);
  }
}
