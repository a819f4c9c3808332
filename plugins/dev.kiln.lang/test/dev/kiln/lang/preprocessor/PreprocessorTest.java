package dev.kiln.lang.preprocessor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.lang.Analysis;
import dev.kiln.lang.Frontend;
import dev.kiln.lang.MemoryFiles;
import dev.kiln.lang.Program;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.lexer.Lexer;
import dev.kiln.lang.lexer.RawToken;
import dev.kiln.lang.source.Span;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PreprocessorTest {
  private static final Path MAIN = MemoryFiles.path("main.cl");

  /** In the tables, a dollar sign stands for a line break. */
  private static Analysis analyze(String text) {
    return MemoryFiles.analyze(text.replace('$', '\n'));
  }

  private static String tokensOf(String text) {
    return Lexer.tokenize(text).stream()
        .filter(token -> !token.kind().isComment())
        .map(RawToken::text)
        .collect(Collectors.joining(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          $#define A B$#define B A$A B => A B
          $#define f(a) a*g$#define g(a) f(a)$f(2)(9) => 2*9*g
          $#define f(a) f(x*(a))$#define z z[0]$f(f(z)) => f(x*(f(x*(z[0]))))
          $#define S(x) #x$S( a  + "b\\n" ) => "a + \\"b\\\\n\\""
          $#define C(a,b,c) a##b##c$C(1,,3) C(,,) C(,x,) C(<,<,=) => 13 x <<=
          $#define C(a,b) a##b$#define N 1$#define NN 2$C(N,N) => 2
          $#define F(x) [x]$#define G F$G$(1) F => [1] F
          $#define P(f,...) p(f, ## __VA_ARGS__)$P(1) P(1,2,3) => p(1) p(1,2,3)
          $#define O(a,...) a __VA_OPT__(+ __VA_ARGS__)$O(1) O(1,2) => 1 1+2
          $#define F(x) x$F($#if 0$1$#else$2$#endif$) => 2
          $#if -1 < 0u || (0 && 1/0)$a$#elif 'A' == 65 && true$b$#else$c$#endif => b
          $#define D defined(D)$#if D && !__has_include("none.h")$a$#endif => a
          $#if 0$don't$#bad$#if 1$#else$#endif$#elifndef X$a$#endif => a
          $#line 40$__LINE__ __COUNTER__ __COUNTER__ => 40 0 1
          $#define A 1$#pragma push_macro("A")$#undef A$A$#pragma pop_macro("A")$A => A 1
          $%:define LO\\$NG <:1:>$LONG _Pragma("anything") => [1]
          """)
  void expands(String source, String expected) {
    assertThat(tokensOf(analyze(source).preprocessed().text())).isEqualTo(tokensOf(expected));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          $#include "gone.h"$Gone f(void) { return GONE; } => missing-include@"gone.h"
          $#defien A => invalid-directive@defien
          $#if 1 +$#endif => invalid-condition@+
          $#ifdef A$void f(void) {} => unbalanced-conditional@ifdef
          $#endif => unbalanced-conditional@endif
          $#define F(a) #b => invalid-macro@#
          $#define F(a, b) a$constant int x = F(1); => macro-arguments@)
          $#define F(a) a$void f(void) { F(1; } => macro-arguments@F
          $#define C(a) a##+$constant int x = C(1) 1; => invalid-paste@C(1)
          $#error no way => error-directive@#error no way
          void f(void) { /* => unterminated-comment@/*
          void f(void) {$#pragma unroll$return; } => invalid-pragma@return
          """)
  void reportsOneError(String source, String expected) {
    assertThat(MemoryFiles.errorsOf(analyze(source))).containsExactly(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          $#define M_PI_F 3.14f => macro-redefined
          $#define A 1$#define A  1 /* same */$#define A 2 => macro-redefined
          $#define V(...) => variadic-macro
          $#pragma OPENCL EXTENSION cl_khr_fp46 : enable => unknown-extension
          $#pragma OPENCL EXTENSION cl_khr_gl_sharing : enable => api-only-extension
          $#pragma OPENCL EXTENSION cl_khr_fp64 enable => ignored-pragma
          $#warning mind$#warning this // kiln-ignore: warning-directive => warning-directive
          """)
  void warnsOnce(String source, String id) {
    assertThat(analyze(source).diagnostics()).extracting(Diagnostic::id).containsExactly(id);
  }

  @Test
  void anErrorInAMacroShowsAtTheUseWithANoteForEachMacro() {
    Diagnostic error =
        analyze("#define IN oops$#define OUT(x) x + IN$constant int a = OUT(1);")
            .diagnostics()
            .get(0);
    assertThat(error.span().text()).isEqualTo("OUT(1)");
    assertThat(error.notes()).extracting(note -> note.span().text()).containsExactly("IN", "oops");
  }

  @Test
  void tellsOfMacrosAndInactiveLines() {
    Preprocessed result =
        analyze(
                "#define N 4$#define TWICE(x) (x + x)$#ifdef N$constant int a = TWICE(N);$#else$no$#endif$")
            .preprocessed();
    assertThat(result.inactiveRegions(MAIN)).extracting(Span::text).containsExactly("no\n");
    List<MacroUse> uses = result.macroUses(MAIN);
    assertThat(uses).extracting(use -> use.definition().name().line()).containsExactly(1, 2, 1);
    assertThat(result.expansionOf(uses.get(1))).contains("(4 + 4)");
  }

  @Test
  void readsComputedIncludesOnceAndJoinsSources() {
    MemoryFiles files =
        new MemoryFiles()
            .put("a.cl", "#define S(x) #x\n#include S(in/once.h)\nint f(void) {\n")
            .put("b.cl", "return one; }\n#include <in/once.h>\n")
            .put("in/once.h", "#pragma once\nconstant int one = 1;\n");
    List<Path> sources = List.of(MemoryFiles.path("a.cl"), MemoryFiles.path("b.cl"));
    Program program =
        new Program(
            sources, List.of(MemoryFiles.path("")), Map.of(), List.of(), List.of(), List.of());
    assertThat(MemoryFiles.errorsOf(new Frontend(files).analyze(program))).isEmpty();
  }

  @Test
  void pragmaPackHoldsUntilItIsPopped() {
    String text =
        """
        #define pack(a, b, c) a
        #pragma pack(push, 2)
        struct Packed { char c; long l; };
        #pragma pack(pop)
        struct Plain { char c; long l; };
        _Static_assert(sizeof(struct Packed) == 10 && sizeof(struct Plain) == 16, "");
        """;
    assertThat(MemoryFiles.errorsOf(analyze(text))).isEmpty();
  }

  @Test
  void cxxForOpenClGetsOneNote() {
    MemoryFiles files =
        new MemoryFiles().put("main.cl", "template <class T> T f(T x) { return x; }");
    Program program =
        new Program(
            List.of(MAIN), List.of(), Map.of(), List.of(), List.of(), List.of("-cl-std=CLC++"));
    assertThat(new Frontend(files).analyze(program).diagnostics())
        .extracting(Diagnostic::id)
        .containsExactly("cxx-for-opencl");
  }
}
