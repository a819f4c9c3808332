package dev.kiln.lang.binder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.lang.Carets;
import org.junit.jupiter.api.Test;

class DefaultParameterTest {
  @Test
  void givesOneErrorAndStillChecksTheRest() {
    Carets.check(
        """
        float f(float v, int segment = ~0) { return v + segment; }
        //                           ^^^^ default-parameter: OpenCL C has no default parameters
        float g(float v) { return f(v) + f(v, 1) + f() + nope; }
        //                                           ^ argument-count
        //                                               ^^^^ undeclared-name
        """);
  }

  @Test
  void theFixPassesTheDefaultAtEachCallThatLeftItOut() {
    assertFixes(
        """
        float f(float v, int segment = ~0) { return v + segment; }
        float g(float v) { return f(f(v)) + f(v, 1); }
        """,
        """
        float f(float v, int segment) { return v + segment; }
        float g(float v) { return f(f(v, ~0), ~0) + f(v, 1); }
        """);
  }

  @Test
  void theFixTakesAllDefaultsOfAPrototypeAndKeepsMacrosNames() {
    assertFixes(
        """
        #define ALL (1 << 4)
        int f(int a = ALL, int b = 2);
        int g(void) { return f() + f(1); }
        int f(int a, int b) { return a + b; }
        """,
        """
        #define ALL (1 << 4)
        int f(int a, int b);
        int g(void) { return f(ALL, 2) + f(1, 2); }
        int f(int a, int b) { return a + b; }
        """);
  }

  @Test
  void theFixEditsACallInAMacroOnce() {
    assertFixes(
        """
        int f(int a, int b = 2) { return a + b; }
        #define TWICE(x) (x + x + f(0))
        int g(void) { return TWICE(f(1)) + TWICE(3); }
        """,
        """
        int f(int a, int b) { return a + b; }
        #define TWICE(x) (x + x + f(0, 2))
        int g(void) { return TWICE(f(1, 2)) + TWICE(3); }
        """);
  }

  private static void assertFixes(String before, String after) {
    assertThat(Carets.fixed(before, "default-parameter")).isEqualTo(after);
    Carets.check(after);
  }
}
