import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanUrls } from './urls.ts';

test.each([
  ['https://ada:pw@example.org/a.csv?key=1#part', 'https://example.org/a.csv'],
  ['ftp://ada:pw@example.org:21/a.csv', 'ftp://example.org:21/a.csv'],
  ['postgresql+psycopg://ada@db/wages?password=pw', 'postgresql+psycopg://db/wages'],
  ['s3://key:a/b#c?d@bucket/a.dta', 's3://bucket/a.dta'],
  ['https://ada:p w@example.org/my data.csv?key=a b', 'https://example.org/my data.csv'],
  ['use "ftp://ada:pw@example.org/a.dta?k=1", clear', 'use "ftp://example.org/a.dta", clear'],
  ['tried ftp://a:pw@one.org/x and ftp://b:pw@two.org/y', 'tried ftp://one.org/x and ftp://two.org/y'],
  ['tried https://one.org/x,ftp://b:pw@two.org/y', 'tried https://one.org/x,ftp://two.org/y'],
  ['https://one.org/?next=https://two.org/secret', 'https://one.org/'],
  ['could not read ftp://ada:secr…', 'could not read ftp://…'],
  ['ftp://CAMPUS\\ana:pw@host/a.csv', 'ftp://host/a.csv'],
  ['ftp://CAMPUS/ana:pw@host/a.csv', 'ftp://host/a.csv'],
  ['ftp://ana:12/pw@host/a.csv', 'ftp://host/a.csv'],
  ['https://example.org:8443/a?to=ada@b.org&key=1', 'https://example.org:8443/a'],
  ['http://[::1]:8080/a?b', 'http://[::1]:8080/a'],
  ['https://example.org:8443/@ada/a.csv', 'https://example.org:8443/@ada/a.csv'],
  ['write to ada@example.org? #1', 'write to ada@example.org? #1'],
])('%s', (text, cleaned) => expect(cleanUrls(text)).toBe(cleaned));

test('no login, query or fragment survives, however many URLs a text holds', () => {
  const url = fc
    .tuple(
      fc.constantFrom('https://', 'FTP://', 's3://', 'git+ssh://'),
      fc.constantFrom('', 'QQ@', 'QQ:QQ@', 'QQ:Q@Q@', 'QQ:Q/Q@', 'QQ:Q#Q?Q@', ':QQ@', 'QQ:12/QQ@', 'QQ/QQ:QQ@'),
      fc.constantFrom('host', 'host:21', '[::1]'),
      fc.constantFrom('', '/', '/a/b.csv'),
      fc.constantFrom('', '?QQ=QQ', '#QQ', '?QQ#QQ'),
    )
    .map((parts) => parts.join(''));
  const joint = fc.constantFrom(' ', ',', '\n', '" "', ';', ' and ');
  fc.assert(
    fc.property(fc.constantFrom('', 'see '), fc.array(url, { minLength: 1, maxLength: 3 }), joint, (a, urls, j) => {
      expect(cleanUrls(a + urls.join(j))).not.toContain('Q');
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test.each(['a', 'a://', 'a://b:', ':', '@', '?', '://a:1', 'a://b '])(
  'a megabyte of %j is cleaned without a hang',
  (piece) => {
    const cleaned = cleanUrls(`x://${piece.repeat(1_000_000 / piece.length)}\nftp://a:pw@host`);
    expect(cleaned.slice(-11)).toBe('\nftp://host');
  },
);
