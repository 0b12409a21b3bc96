import { kindOfFile } from "@/lib/changes/paths";

/** How tests are written in one language. Patterns see a line with its strings emptied. */
export interface Language {
  files: RegExp;
  comment: RegExp;
  assertion: RegExp;
  /** Turns a test off, or all but one. */
  skip: RegExp;
  declaration: RegExp;
}

const SLASHES = /\/\*.*?\*\/|\/\/(?!go:build).*|^\s*\*(\s.*|\/)?$/g;
const HASH = /#.*/g;

const RUST: Language = {
  files: /\.rs$/,
  comment: SLASHES,
  assertion: /\b(prop_)?assert\w*!|#\[should_panic/,
  skip: /#\[(ignore\b|cfg_attr\(.*\bignore\b|cfg\((any\(\)|false)\))/,
  declaration: /#\[(\w+::)?(test|rstest)\b/,
};

const LANGUAGES: Language[] = [
  {
    files: /\.[cm]?[jt]sx?$/,
    comment: SLASHES,
    assertion:
      /\b(expect(TypeOf|\.(soft|poll|assertions))?|assert\w*(\.\w+)*|t\.(is|not|true|false|deepEqual|throws\w*|equal|ok))\(|\.should\b/,
    skip: /\b(it|test|describe|suite|context|this|t)(\.\w+)*\.(skip|skipIf|only|fixme|todo|fails|failing)\b|(?<![.\w])(xit|xtest|xdescribe|fit|fdescribe)[(.]|\b(it|test|describe)\(.*\{ *(skip|only): *true/,
    declaration: /^\s*[xf]?(it|test)(\.\w+)*\(/,
  },
  {
    files: /\.py$/,
    comment: HASH,
    assertion:
      /^\s*assert\b|\.assert\w+\(|\bassert_\w+\(|\bpytest\.(raises|warns|fail)\(|\bself\.fail\(/,
    skip: /\bmark\.(skip|skipif|xfail)\b|\bpytest\.(skip|xfail)\(|@(unittest\.)?(skip(If|Unless)?|expectedFailure)\b|\.skipTest\(|\bSkipTest\b/,
    declaration: /^\s*(async )?def test/,
  },
  {
    files: /\.go$/,
    comment: SLASHES,
    assertion: /\b([tb]|tb)\.(Error|Fatal|Fail)\w*\(|\b(assert|require)\.[A-Z]\w*\(|\bExpect\(/,
    skip: /\b([tb]|tb|T\(\))\.Skip(f|Now)?\(|^\/\/go:build ignore|^\s*[XPF](It|Describe|Context)\(/,
    declaration: /^func (\(.*\) )?Test/,
  },
  {
    files: /\.(java|kt)$/,
    comment: SLASHES,
    assertion: /\b(assert[A-Z]\w*|verify\w*|fail)(<.*>)? ?[({]|^\s*assert\b|\.andExpect\(/,
    skip: /@(\w+\.)*(Disabled\w*|Ignore)\b|@Test\(.*enabled *= *false|\bassume(True\(false|False\(true)\)/,
    declaration: /@(Test|ParameterizedTest|RepeatedTest)\b/,
  },
  RUST,
  {
    files: /\.rb$/,
    comment: HASH,
    assertion:
      /\b(assert|refute)(_\w+)?\b|\bexpect ?[({]|\bis_expected\b|\.(should(_not)?|must_\w+|wont_\w+)\b/,
    skip: /^\s*(skip|pending|xit|xspecify|xscenario|xdescribe|xcontext|fit|fdescribe|fcontext)\b(?! *=)|, *(:(skip|focus)\b|(skip|focus): )(?=.*\bdo\b)/,
    declaration: /^\s*([xf]?(it|specify|scenario)\b|test ["'(]|def test_)/,
  },
];

/** Undefined unless the file can hold tests. Rust keeps them beside the code. */
export function testLanguageOf(path: string): Language | undefined {
  const language = LANGUAGES.find(({ files }) => files.test(path));
  return language && (language === RUST || kindOfFile(path) === "test") ? language : undefined;
}
