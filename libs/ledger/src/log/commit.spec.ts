import { canonicalJson, sha256, unseal } from './commit';

describe('canonical JSON', () => {
  it('spells the example of RFC 8785, section 3.2.2', () => {
    const given = String.raw`{
      "numbers": [333333333.33333329, 1E30, 4.50, 2e-3, 0.000000000000000000000000001],
      "string": "\u20ac$\u000F\u000aA'\u0042\u0022\u005c\\\"\/",
      "literals": [null, true, false]
    }`;
    expect(canonicalJson(JSON.parse(given))).toBe(
      String.raw`{"literals":[null,true,false],"numbers":[333333333.3333333,1e+30,4.5,0.002,1e-27],"string":"€$\u000f\nA'B\"\\\\\"/"}`,
    );
  });

  it('sorts names by UTF-16 code unit, as in section 3.2.3', () => {
    const names = ['\u20ac', '\r', '\ufb33', '1', '\ud83d\ude00', '\u0080', '\u00f6'];
    expect(canonicalJson(Object.fromEntries(names.map((name) => [name, 0])))).toBe(
      '{"\\r":0,"1":0,"\u0080":0,"\u00f6":0,"\u20ac":0,"\ud83d\ude00":0,"\ufb33":0}',
    );
  });

  it.each([NaN, Infinity, () => 1])('refuses %p, which JSON would alter in silence', (value) => {
    expect(() => canonicalJson({ value })).toThrow();
  });
});

it.each(['null', '[]', '{"format":2}', 'not JSON'])('does not take %s for a commit, even with its hash', (body) => {
  expect(unseal({ hash: sha256(body), body })).toBeUndefined();
});
