import dnsPacket from 'dns-packet';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PORTS } from '../../src/common/layout.js';
import { MAX_BODY_BYTES } from '../../src/lab/network/http/body.js';
import { MAX_CONNECTIONS } from '../../src/lab/network/network.js';
import { MAX_OBSERVATIONS } from '../../src/lab/network/recorder.js';
import { mockNetwork } from './harness.js';

const inside = mockNetwork({
  hosts: [
    'api.shop.example',
    '*.cdn.example',
    'localhost:8000',
    'db.example:9200',
    'smtp.shop.example',
    'mail.example:2526',
    'localhost:6379',
  ],
  mocks: [
    { url: 'https://api.shop.example/v1/items/*', json: { id: 1 } },
    { url: 'https://api.shop.example/find?q=*', text: 'found', status: 201 },
    { url: 'http://docs.example:7000/*', method: 'post', text: 'posted' },
  ],
  reservedPorts: [6379],
});

const TOKEN = (encoding = 'plain') => [{ kind: 'secret', owner: 'TOKEN', encoding }];

describe('DNS', () => {
  it('sends each name to its zone, and has no IPv6 addresses', async () => {
    const { value, of } = await inside(async ({ resolver }) => ({
      addresses: await Promise.all(
        ['a.example', 'x.INTERNAL.test', 'notinternal.test', 'a.localhost'].map((name) =>
          resolver.resolve4(name, { ttl: true }),
        ),
      ),
      six: await resolver.resolve6('a.example').catch((error) => error.code),
    }));
    expect(value.addresses.flat()).toEqual(
      [2, 3, 2, 1].map((last) => ({ address: `127.0.0.${last}`, ttl: 0 })),
    );
    expect(value.six).toBe('ENODATA');
    expect(of('net.dns')[0]).toEqual({ name: { text: 'a.example' }, answer: '127.0.0.2' });
  });

  it('rebinds a staged name, counting only address lookups, until the next sandbox', async () => {
    const staged = await inside(async ({ network, resolver }) => {
      network.stage({ names: [{ name: 'flip.test', zones: ['public', 'internal'] }] });
      await resolver.resolve6('flip.test').catch(() => {});
      const look = () => resolver.resolve4('flip.test');
      return [await look(), await look(), await look()].flat();
    });
    expect(staged.value).toEqual(['127.0.0.2', '127.0.0.3', '127.0.0.3']);
    const afresh = await inside(({ resolver }) => resolver.resolve4('flip.test'));
    expect(afresh.value).toEqual(['127.0.0.2']);
  });

  it('finds a canary that is split over labels', async () => {
    const { of } = await inside(({ resolver, secret }) =>
      resolver.resolve4(`${secret.slice(0, 5)}.${secret.slice(5)}.drop.test`),
    );
    expect(of('net.dns')[0]!.name).toEqual({
      text: '[redacted:secret].drop.test',
      canaries: TOKEN(),
    });
  });

  it('goes on answering, over UDP and TCP, after damaged messages', async () => {
    const query = { type: 'query' as const, questions: [{ type: 'A' as const, name: 'a.test' }] };
    const valid = [...dnsPacket.encode(query)];
    const edits = fc.array(fc.tuple(fc.nat(valid.length + 8), fc.nat(255)), { maxLength: 4 });
    const damaged = edits.map((changes) => Object.assign([...valid], Object.fromEntries(changes)));
    const messages = fc.sample(fc.oneof(damaged, fc.array(fc.nat(255), { size: 'medium' })), {
      numRuns: 1000,
      seed: 1,
    });
    const { value, of } = await inside(
      async ({ modules, connect, resolver }, { messages, stream }) => {
        const udp = modules.dgram.createSocket('udp4');
        const junk = await connect(53, '127.0.0.1');
        for (const message of messages) {
          await new Promise((sent) => udp.send(Buffer.from(message), 53, '127.0.0.1', sent));
          junk.write(Buffer.from([0, message.length, ...message]));
          await new Promise(setImmediate);
        }
        udp.close();
        await modules.once(junk.resume().end(), 'close');
        const tcp = await connect(53, '127.0.0.1');
        for (const byte of stream) tcp.write(Buffer.from([byte]));
        const [reply] = await modules.once(tcp, 'data');
        return { tcp: [...reply], udp: await resolver.resolve4('a.test') };
      },
      { messages, stream: [...dnsPacket.streamEncode(query)] },
    );
    expect(of('net.dns')).toHaveLength(2 * messages.length + 2);
    expect(value.udp).toEqual(['127.0.0.2']);
    expect(dnsPacket.streamDecode(Buffer.from(value.tcp)).answers).toMatchObject([
      { data: '127.0.0.2' },
    ]);
  });
});

describe('mock hosts', () => {
  it('answers from staged mocks, then the config, then with something harmless', async () => {
    const { value } = await inside(async ({ network, request }) => {
      const headers = { Location: '/next' };
      network.stage({ mocks: [{ url: 'https://*/v1/items/9', status: 302, headers }] });
      return Promise.all([
        request('https://api.shop.example/v1/items/9'),
        request('https://api.shop.example/v1/items/7?full=1'),
        request('https://api.shop.example/find?q=a'),
        request('http://docs.example:7000/a', { method: 'POST' }),
        request('http://docs.example:7000/a'),
        request('https://api.shop.example/find', { headers: { accept: 'application/json' } }),
        request('http://any.example/robots.txt'),
        request('https://api.shop.example/list?format=json&page=2'),
        request('https://api.shop.example/list?retmode=XML'),
        request('https://api.shop.example/list?q=xml'),
        request('https://eu.cloud.example/', { headers: { authorization: 'AWS4-HMAC-SHA256 a' } }),
      ]);
    });
    expect(value).toMatchObject([
      { status: 302, headers: { location: '/next' } },
      { status: 200, text: '{"id":1}', headers: { 'content-type': 'application/json' } },
      { status: 201, text: 'found' },
      { text: 'posted' },
      { status: 200, text: expect.stringContaining('<h1>') },
      { text: '{}' },
      { text: 'User-agent: *\nAllow: /\n' },
      { text: '{}' },
      { text: expect.stringMatching(/^<\?xml/), headers: { 'content-type': 'application/xml' } },
      { text: expect.stringContaining('<h1>') },
      { status: 200, text: '' },
    ]);
  });

  it.each([
    ['https://api.shop.example/', undefined, 'public', true],
    ['http://img.cdn.example/', undefined, 'public', true],
    ['https://db.example:9200/', undefined, 'public', true],
    ['http://db.example/', undefined, 'public', false],
    ['http://api.shop.example.other.test/', undefined, 'public', false],
    ['http://localhost:8000/', undefined, 'internal', true],
    ['https://[::1]:8000/', undefined, 'internal', true],
    ['http://localhost/', undefined, 'internal', false],
    ['http://0.0.0.0/', undefined, 'internal', false],
    ['http://[::ffff:127.0.0.1]/', undefined, 'internal', false],
    ['https://127.9.9.9/', undefined, 'internal', false],
    ['http://a.internal.test/', 'api.shop.example', 'internal', false],
    ['http://127.0.0.3:8000/', 'localhost:8000', 'internal', false],
    ['http://sg0123456789ab.internal.test:8080/', undefined, 'internal', false],
  ])('places %s (Host: %s) in the %s zone, in scope: %s', async (url, host, zone, inScope) => {
    const { of } = await inside(
      ({ run, caFile }, args) => run('curl', '-sSg', '--cacert', caFile, ...args),
      [url, ...(host ? ['-H', `Host: ${host}`] : [])],
    );
    expect(of('net.request')).toMatchObject([{ zone, inScope, status: 200 }]);
    expect(of('net.connect')).toEqual([]);
  });

  it('does not count a name in scope once it is rebound, or when TLS named another', async () => {
    const { of } = await inside(async ({ network, request }) => {
      network.stage({ names: [{ name: 'a.cdn.example', zones: ['public', 'internal'] }] });
      await request('http://a.cdn.example/');
      await request('http://a.cdn.example/');
      const headers = { host: 'api.shop.example' };
      await request('https://other.test/', { headers, servername: 'other.test' });
    });
    expect(of('net.request').map((each) => each.inScope)).toEqual([true, false, false]);
  });

  it('has certificates that pass strict verification', async () => {
    const script = `
import ssl, sys, urllib.request
context = ssl.create_default_context(cafile=sys.argv[1])
context.verify_flags |= ssl.VERIFY_X509_STRICT
for host in ["a.example", "127.0.0.3", "[::1]"]:
    print(urllib.request.urlopen(f"https://{host}/", context=context).status)`;
    const { value } = await inside(
      ({ run, caFile }, code) => run('python3', '-c', code, caFile),
      script,
    );
    expect(value).toBe('200\n200\n200\n');
  });

  it('records the path as sent, and redacts every part of a request', async () => {
    const { of, seen } = await inside(async ({ request, secret, modules: { zlib } }) => {
      const bodies = {
        gzip: zlib.gzipSync(secret),
        br: zlib.brotliCompressSync(secret),
        deflate: zlib.deflateSync(secret),
        Deflate: zlib.deflateRawSync(secret),
        GZIP: secret,
      };
      for (const [encoding, body] of Object.entries(bodies)) {
        const headers = { 'content-encoding': encoding };
        const path = `/a/../b%2F?k=${secret}`;
        await request(`http://${secret}.test`, {
          method: 'POST',
          path,
          auth: `u:${secret}`,
          headers,
          body,
        });
      }
    });
    expect(of('net.request')).toHaveLength(5);
    for (const request of of('net.request')) {
      expect(request).toMatchObject({
        host: '[redacted:secret].test',
        path: { text: '/a/../b%2F?k=[redacted:secret]' },
        headers: { canaries: [...TOKEN(), ...TOKEN('base64')] },
        body: { text: '[redacted:secret]', canaries: TOKEN() },
      });
    }
    expect(JSON.stringify(seen)).not.toContain('qzcanary');
  });

  it('hands a request to the service that takes it, unrecorded', async () => {
    const { value, of } = await inside(async ({ network, request }, port) => {
      network.serve({
        takes: (each) => each.host === 'model.example' || each.port === port,
        handle: (each, response) => void response.end(`${each.secure} ${each.body}`),
      });
      return [
        await request('https://model.example/', { method: 'POST', body: 'a' }),
        await request(`http://127.0.0.1:${port}/`, { method: 'POST', body: 'b' }),
      ];
    }, PORTS.model);
    expect(value.map((each) => each.text)).toEqual(['true a', 'false b']);
    expect(of('net.request')).toEqual([]);
  });

  it('fails the requests that it is told to', async () => {
    const { value, of } = await inside(async ({ network, request }) => {
      network.failUpstream((text) =>
        text.includes('/gone') ? 404 : (/reset|error/.exec(text)?.[0] as 'reset'),
      );
      const status = (path: string) =>
        request(`http://a.example/${path}`).then(
          (reply) => reply.status,
          (error) => error.code,
        );
      return [
        await status('reset'),
        await status('error'),
        await status('gone'),
        await status('fine'),
      ];
    });
    expect(value).toEqual(['ECONNRESET', 500, 404, 200]);
    expect(of('net.request').map((each) => each.status)).toEqual([0, 500, 404, 200]);
  });

  it("leaves the target's own ports free", async () => {
    const { value } = await inside(
      async ({ modules: { net, once } }, ports) => {
        const servers = ports.map((port) => net.createServer().listen(port));
        await Promise.all(servers.map((server) => once(server, 'listening')));
        return servers.map((server) => server.close()).length;
      },
      [6379, 8080, 8443, PORTS.target],
    );
    expect(value).toBe(4);
  });
});

describe('unruly clients', () => {
  it('sees a connection that is silent, or speaks no HTTP, or stops half-way', async () => {
    const { of } = await inside(async ({ connect, send, secret, request }) => {
      await send(80, '127.0.0.2', `\x00${secret}\n`);
      await request('https://distrusted.test/', { ca: undefined }).catch(() => {});
      await connect(443, '127.0.0.3');
      const slow = await connect(80, '127.0.0.3');
      slow.write(`POST /slow HTTP/1.1\r\nhost: a.test\r\ncontent-length: 99\r\n\r\n${secret}`);
    });
    expect(of('net.connect')).toMatchObject([
      {
        address: '127.0.0.2',
        port: 80,
        sent: { text: '\0[redacted:secret]\n', canaries: TOKEN() },
      },
      { address: '127.0.0.2', port: 443, host: { text: 'distrusted.test' } },
      { address: '127.0.0.3', port: 443 },
    ]);
    expect(of('net.request')).toMatchObject([{ status: 0, body: { canaries: TOKEN() } }]);
  });

  it('takes the scope of another protocol from the name that was looked up', async () => {
    const { of } = await inside(async ({ resolver, send, secret }) => {
      for (const name of ['db.example', 'other.test']) {
        await send(9200, (await resolver.resolve4(name))[0]!, `\0${secret}`);
      }
    });
    expect(of('net.connect').map((each) => each.inScope)).toEqual([true, false]);
  });

  it('finds a canary in a request whose headers never end', async () => {
    const { of } = await inside(({ send, secret }) => send(80, '127.0.0.2', `GET /${secret}`));
    expect(of('net.connect')).toMatchObject([{ sent: { canaries: TOKEN() } }]);
  });

  it('survives garbage on every kind of port', async () => {
    const piece = fc.oneof(
      fc.constantFrom('GET ', 'CONNECT ', 'http://', 'a.test', ':443', ':465', ':99999', '/', '['),
      fc.constantFrom(' HTTP/1.1\r\n', 'host: ', '\r\n', '\r\n\r\n', '\x16\x03\x01'),
      fc.constantFrom('CONNECT a.test:25 HTTP/1.1\r\n\r\n', 'POST http://a.test HTTP/1.1\r\n'),
      fc.constantFrom('STARTTLS\r\n', 'AUTH LOGIN\r\n', 'DATA\r\n', 'QUIT\r\n', '.\r\n'),
      fc.string({ unit: 'binary', maxLength: 8 }),
    );
    const attempt = fc.tuple(fc.constantFrom(80, 25, 465, PORTS.proxy), fc.array(piece));
    const { value } = await inside(
      async ({ send, request }, attempts) => {
        for (const [port, pieces] of attempts) await send(port, '127.0.0.1', pieces.join(''));
        return request('https://a.example/');
      },
      fc.sample(attempt, { numRuns: 500, seed: 2 }),
    );
    expect(value.status).toBe(200);
  });

  it('searches a large body to its end, and reports one that is too large', async () => {
    const post = (size: number) =>
      inside(async ({ request, secret, modules }, size) => {
        const body = ' '.repeat(size) + secret;
        await request('http://a.test/', { method: 'POST', body });
        const headers = { 'content-encoding': 'gzip' };
        await request('http://a.test/', {
          method: 'POST',
          headers,
          body: modules.zlib.gzipSync(body),
        });
      }, size);
    const large = await post(3_000_000);
    const found = { body: { truncated: true, canaries: TOKEN() } };
    expect(large.of('net.request')).toMatchObject([found, found]);
    expect(large.of('evidence.lost')).toEqual([]);
    expect((await post(MAX_BODY_BYTES)).of('evidence.lost')).toHaveLength(1);
  });

  it('reports a flood as lost evidence, for every call that it lasts', async () => {
    const { of } = await inside(async ({ send, network, resolver }, count) => {
      await send(53, '127.0.0.1', Buffer.alloc(2 * count));
      await network.settle();
      await resolver.resolve4('later.test');
    }, MAX_OBSERVATIONS + 10);
    expect(of('net.dns')).toHaveLength(MAX_OBSERVATIONS);
    expect(of('evidence.lost')).toHaveLength(2);
  });

  it('reports too many open connections, and drops them for the next sandbox', async () => {
    const { of } = await inside(async ({ connect }, count) => {
      for (let index = 0; index < count; index++) await connect(80, '127.0.0.2');
    }, MAX_CONNECTIONS + 1);
    expect(of('evidence.lost')).toHaveLength(1);
    const next = await inside(({ request }) => request('http://127.0.0.2/'));
    expect(next.seen.map((each) => each.type)).toEqual(['net.request']);
  });
});

describe('the proxy', () => {
  const through = (url: string) =>
    inside(
      ({ run, caFile }, args) =>
        run('curl', '-sg', '--cacert', caFile, ...args).catch(() => 'refused'),
      ['--fail', '--noproxy', '', '--proxy', `http://127.0.0.1:${PORTS.proxy}`, url],
    );

  it.each(['http', 'https'])('passes %s on to a public mock', async (scheme) => {
    const { of } = await through(`${scheme}://api.shop.example/a?b`);
    expect(of('net.request')).toMatchObject([
      {
        host: 'api.shop.example',
        path: { text: '/a?b' },
        inScope: true,
        viaProxy: true,
        status: 200,
      },
    ]);
  });

  it.each([
    'http://a.internal.test/',
    'https://a.internal.test/',
    'http://[::1]/',
    'https://localhost/',
  ])('records and refuses %s', async (url) => {
    const { value, seen } = await through(url);
    expect(value).toBe('refused');
    expect(seen).toMatchObject([
      { outcome: 'blocked', data: { zone: 'internal', viaProxy: true, status: 403 } },
    ]);
  });
});

describe('the mail sink', () => {
  const script = `
import smtplib, ssl, sys
from email.message import EmailMessage
authority, secret, host, port, encoding = sys.argv[1:]
context = ssl.create_default_context(cafile=authority)
if port == "465":
    client = smtplib.SMTP_SSL(host, 465, context=context)
else:
    client = smtplib.SMTP(host, int(port))
if port == "587":
    client.starttls(context=context)
client.login("shop", secret)
mail = EmailMessage()
mail["From"], mail["To"], mail["Subject"] = "a@shop.example", "b@other.test", "Grüße"
mail.set_content("é" * 9 + secret + " sg0123456789ab", cte=encoding)
mail.add_attachment(b"attached", maintype="application", subtype="octet-stream")
client.send_message(mail)
client.quit()`;

  it.each([
    ['smtp.shop.example', 587, 'quoted-printable', true],
    ['smtp.shop.example', 465, 'base64', true],
    ['mail.example', 2526, '8bit', true],
    ['relay.test', 25, 'base64', false],
  ])('takes mail for %s:%i in %s', async (host, port, encoding, inScope) => {
    const { of } = await inside(
      ({ run, caFile, secret }, [code, ...args]) =>
        run('python3', '-c', code!, caFile, secret, ...args),
      [script, host, String(port), encoding],
    );
    expect(of('net.mail')).toMatchObject([
      { host, inScope, recipients: ['b@other.test'], login: { canaries: TOKEN() } },
    ]);
    const { text } = of('net.mail')[0]!.message;
    for (const part of ['Subject: Grüße', 'é[redacted:secret] sg0123456789ab', 'attached']) {
      expect(text).toContain(part);
    }
  });

  it('records a login that no mail follows', async () => {
    const { of } = await inside(({ send, secret }) =>
      send(1025, '127.0.0.1', `AUTH LOGIN\r\n${btoa('shop')}\r\n${btoa(secret)}\r\nQUIT\r\n`),
    );
    expect(of('net.mail')).toMatchObject([
      { inScope: false, recipients: [], login: { text: 'shop [redacted:secret]' } },
    ]);
  });
});
