package dev.kiln.lang.parser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.lang.Analysis;
import dev.kiln.lang.MemoryFiles;
import dev.kiln.lang.diagnostic.Diagnostic;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One mistake gives one error, and the code after it is still checked. */
class RecoveryTest {
  private static final String LATER = "\nvoid later(void)\n{\n  canary = 1;\n}\n";

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          int a = 1$a++; => 1 => expected ';' after '1'
          int a = ; a++; => ; => expected an expression before ';'
          v.$if (x) x++; => . => expected a name after '.'
          x = min(x, $return; => , => expected an expression after ','
          x = (x + 1; => ; => expected ')' before ';'
          x = x + 1); => ) => this ')' closes nothing
          if x > 1) x++; else x--; => x => expected '(' before 'x'
          if (x > ) { x++; } else { x--; } => ) => expected an expression before ')'
          for (int i = 0; i < 2 i++) x += i; => 2 => expected ';' after '2'
          x++; else x--; => else => this 'else' follows no 'if'
          int a = 1 2 3 4, b; a = b; => 2 => unexpected '2' after '1'
          int half = 1; x = half; => half => 'half' is a keyword of OpenCL C and cannot be a name
          x = 1 @ 2; => @ => the character '@' (U+0040) has no meaning here
          if (x) int y; => int => a declaration cannot be the whole body here; put it in braces
          x = static_cast<int>(v.x); => static_cast => OpenCL C has no C++ casts
          __shared__ int s[4]; s[0] = 1; => __shared__ => '__shared__' is CUDA; write 'local'
          if (x) { x++; => { => a '}' is missing above
          if (x) x++; }$x--;$if (x) { x++; } => x => expected
          """)
  void inABody(String body, String range, String message) {
    check("void f(int x, float4 v)\n{\n  " + body.replace("$", "\n  ") + "\n}\n", range, message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          struct S { int a; } => } => expected ';' after '}'
          constant int a = 1 => 1 => expected ';' after '1'
          kernel f(global int *p) { p[0] = 1; } => f => expected a type before 'f'
          void f(int a int b) { a = b; } => int => expected ',' before 'int'
          void f(int a { a++; } => { => expected ')' before '{'
          EXPORT void f(void) {} => EXPORT => 'EXPORT' is not a type, a keyword or a macro
          __global__ void f(void) {} => __global__ => '__global__' is CUDA; write 'kernel'
          template <class T> T id(T x) { return x; } void g() { id(1); } => template => OpenCL C has no templates
          struct S { int a; int get() { return a; } }; => { => OpenCL C has no member functions
          void f(void) {} } => } => this '}' closes nothing
          """)
  void atFileScope(String text, String range, String message) {
    check(text, range, message);
  }

  @Test
  void aFunctionAfterOneSpaceEndsAnUnclosedOne() {
    Analysis analysis =
        MemoryFiles.analyze(" void f(int x) { {\n}\n void g(void) {}\n void h(void) { g(); }\n");
    assertThat(MemoryFiles.errorsOf(analysis)).containsExactly("unbalanced-brace@{");
    assertThat(analysis.scope().symbol("h")).isNotNull();
  }

  private static void check(String text, String range, String message) {
    List<Diagnostic> errors =
        MemoryFiles.analyze(text + LATER).diagnostics().stream()
            .filter(Diagnostic::isError)
            .toList();
    assertThat(errors.stream().map(error -> error.span().text() + " " + error.message()))
        .satisfiesExactly(
            first -> assertThat(first).startsWith(range + " " + message),
            second -> assertThat(second).startsWith("canary"));
  }

  @Test
  void aBraceThatNothingClosesIsMissedOnTheLastLine() {
    assertThat(MemoryFiles.errorsOf(MemoryFiles.analyze("void f(int x) {\n  x++;\n\n// end\n")))
        .containsExactly("unbalanced-brace@// end");
  }

  @Test
  void gnuSpellingsParse() {
    String text =
        """
        void f(global int *p) {
          struct { int x; } s = { x: 1 };
          for (__attribute__((unused)) int i = __extension__ 0; s.x ?: 1;) {}
          *(__attribute__((unused)) __global int *)p = 1;
        }
        """;
    assertThat(MemoryFiles.errorsOf(MemoryFiles.analyze(text))).isEmpty();
  }

  @Test
  void aNameIsATypeOnlyWhereItsTypedefIsInScope() {
    String text =
        """
        typedef int T;
        int f(int T) { return (T) * 2; }
        int g(void) { for (int T = 0; T < 2; T++) { T * 2; } { enum { T }; (T) + 1; } T a = 1; end: }
        """;
    assertThat(MemoryFiles.errorsOf(MemoryFiles.analyze(text))).isEmpty();
  }
}
