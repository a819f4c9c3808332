package dev.kiln.lang.binder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.lang.Carets;
import org.junit.jupiter.api.Test;

class AddressSpaceCastTest {
  @Test
  void namesBothAddressSpacesAndDoesNotCascade() {
    Carets.check(
        """
        kernel void k(global char *data, int i) {
          uint *s = (uint *)(data + i);
          //        ^^^^^^^^^^^^^^^^^^ address-space-cast: changes the address space from global to private
          s[0] = 1;
          global uint *t = (global uint *)(data + i);
        }
        """);
  }

  @Test
  void theGenericAddressSpaceTakesAllButConstant() {
    Carets.check(
        """
        kernel void k(global char *g, constant char *c) {
          uint *s = (uint *)g;
          uint *t = (uint *)c;
          //        ^^^^^^^^^ address-space-cast: from constant to generic
        }
        """,
        "-cl-std=CL2.0");
  }

  @Test
  void theFixMendsTheCastAndTheVariable() {
    assertFixes("uint *s = (uint *)(data + 1);", "global uint *s = (global uint *)(data + 1);");
    assertFixes("uint *s; s = (uint *)data;", "global uint *s; s = (global uint *)data;");
    assertFixes("uint *s = (uint *)data + 1;", "global uint *s = (global uint *)data + 1;");
    assertFixes("local uint *s = (local uint *)data;", "global uint *s = (global uint *)data;");
  }

  @Test
  void theFixLeavesAloneWhatIsRightOrNotItsOwn() {
    assertFixes("global uint *s = (uint *)data;", "global uint *s = (global uint *)data;");
    assertFixes("uint n = *(uint *)data;", "uint n = *(global uint *)data;");
    assertFixes(
        "for (uint n, *s = (uint *)data;;) {}", "for (uint n, *s = (global uint *)data;;) {}");
    assertFixes(
        "struct S { int i; } n, *s = (void *)data;",
        "struct S { int i; } n, *s = (global void *)data;");
  }

  @Test
  void theFixSplitsADeclarationOfSeveralVariables() {
    assertFixes("uint n, *s = (uint *)data;", "uint n; global uint *s = (global uint *)data;");
    assertFixes(
        "uint *s = (uint *)data, *t = 0;", "global uint *s = (global uint *)data; uint *t = 0;");
    assertFixes(
        "const local int *r, *s, *t; s = (local int *)data;",
        "const local int *r; const global int *s; const local int *t; s = (global int *)data;");
  }

  @Test
  void theSplitKeepsAMacroAsItIsWritten() {
    assertThat(
            Carets.fixed(
                "#define T int\nvoid f(local int *p) { T n, *q = p; }", "address-space-mismatch"))
        .endsWith("{ T n; local T *q = p; }");
  }

  @Test
  void theFixFollowsTheSpellingInUse() {
    assertThat(Carets.fixed("void f(__local char *p) { int *q = (int *)p; }", "address-space-cast"))
        .isEqualTo("void f(__local char *p) { __local int *q = (__local int *)p; }");
  }

  private static void assertFixes(String before, String after) {
    String kernel = "kernel void k(global char *data) { @ }";
    assertThat(Carets.fixed(kernel.replace("@", before), "address-space-cast"))
        .isEqualTo(kernel.replace("@", after));
  }
}
