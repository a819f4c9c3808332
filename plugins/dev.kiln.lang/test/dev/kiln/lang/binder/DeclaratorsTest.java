package dev.kiln.lang.binder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.lang.Carets;
import dev.kiln.lang.diagnostic.Diagnostic;
import org.junit.jupiter.api.Test;

class DeclaratorsTest {
  @Test
  void whatAParameterListDeclaresReachesTheBodyAndNoFurther() {
    Carets.check(
        """
        int f(enum { OFF, ON } mode, struct S { int x; } *p) {
          struct S copy = *p;
          return mode == ON ? copy.x : 0;
        }
        int g(void) { return ON; }
        //                   ^^ undeclared-name
        """);
  }

  @Test
  void wordsStandOnlyInTheFirstBracketsOfAParameter() {
    Carets.check(
        """
        void f(int a[static 3], int b[const 2][2], int c[2][static 3], int (*d)[const 3]) {
          //                                                ^^^^^^ invalid-specifier
          //                                                                    ^^^^^ invalid-specifier
          int e[static 3];
          //    ^^^^^^ invalid-specifier: first brackets of a parameter
          (void)(b = 0);
          //     ^ not-assignable: it is const
        }
        void g(int a[static]);
        //          ^^^^^^^^ array-size: needs a size
        """);
  }

  @Test
  void theFirstStringFillsAnArrayOfCharacters() {
    Carets.check(
        """
        constant char text[] = {"abc", "ignored"};
        _Static_assert(sizeof(text) == 4, "");
        """);
  }

  @Test
  void anImageThatTheVersionLacksIsReportedOnce() {
    Carets.check(
        """
        void take(read_write image2d_t image);
        //        ^^^^^^^^^^ missing-feature
        void give(read_only image2d_t image) { take(image); }
        """);
  }

  @Test
  void theAtomicEnumsHaveTags() {
    Carets.check("void f(enum memory_order order, enum memory_scope scope) {}", "-cl-std=CL2.0");
  }

  @Test
  void nothingIsCastToAnIncompleteEnum() {
    Carets.check(
        """
        void g(int x) { (enum Later)x; }
        //              ^^^^^^^^^^^^^ invalid-cast
        """);
  }

  @Test
  void aLongChainOfTypedefsKeepsQualifiersAndAlignment() {
    Carets.check(
        chain("const int __attribute__((aligned(64)))", "")
            + """
            _Static_assert(_Alignof(t300) == 64, "");
            void f(t300 x) { x = 1; }
            //               ^ not-assignable: it is const
            """);
  }

  @Test
  void pointersCountThroughTypedefs() {
    assertThat(Carets.errors(chain("int", "*"))).map(Diagnostic::id).containsExactly("too-complex");
  }

  private static String chain(String start, String star) {
    StringBuilder source = new StringBuilder("typedef " + start + " t0;\n");
    for (int i = 1; i <= 300; i++) {
      source.append("typedef t%d %st%d;\n".formatted(i - 1, star, i));
    }
    return source.toString();
  }
}
