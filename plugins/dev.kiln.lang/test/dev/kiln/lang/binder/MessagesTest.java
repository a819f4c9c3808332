package dev.kiln.lang.binder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.lang.Carets;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.targets.Features;
import dev.kiln.lang.targets.Limits;
import dev.kiln.lang.targets.Target;
import dev.kiln.lang.targets.Version;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class MessagesTest {
  private static final Target WITHOUT_DOUBLES =
      new Target(
          "Tiny GPU",
          Version.DEFAULT,
          32,
          Set.of(Features.IMAGES),
          Set.of(),
          Limits.GENERIC,
          Map.of(),
          List.of());

  @Test
  void nearNamesFitTheirPlace() {
    Carets.check(
        """
        typedef struct { int count; } Bucket;
        int f(Buckit b, Bucket c, int length) {
        //    ^^^^^^ unknown-type: did you mean 'Bucket'?
          return lenght + lenght(1.0f) + c.Count + get_globl_id(0);
          //     ^^^^^^ undeclared-name: did you mean 'length'?
          //              ^^^^^^ undeclared-name: no function 'lenght'
          //                               ^^^^^ unknown-member: did you mean 'count'?
          //                                       ^^^^^^^^^^^^ undeclared-name: 'get_global_id'?
        }
        """);
  }

  @Test
  void aNameThatIsNotNearIsNotSuggested() {
    assertThat(Carets.errors("int f(int i) { return j; }").get(0).fixes()).isEmpty();
  }

  @Test
  void oneMistakeGivesOneError() {
    Carets.check(
        """
        void f(global Nope *p, global float4 *out) {
        //            ^^^^ unknown-type
          const int n = missing;
          //            ^^^^^^^ undeclared-name
          float taps[n];
          out[p->i] = fmax(p[1].v, taps[0]) * (float4)(p->a, 1) + sizeof(*p);
        }
        """);
  }

  @Test
  void doubleNamesTheSelectedDeviceThatLacksIt() {
    Carets.check(
        Target.of(List.of(Target.generic(), WITHOUT_DOUBLES)),
        """
        void f(double x, double2 y) { }
        //     ^^^^^^ missing-feature: Tiny GPU
        //               ^^^^^^^ missing-feature: Tiny GPU
        """);
  }

  @Test
  void anUnsuffixedNumberIsAFloatWhereTheCompilerMakesItOne() {
    String source = "float4 f(float4 v) { return v * 0.5 + pow(v.x, 2.2); }";
    Carets.check(WITHOUT_DOUBLES, source);
    Carets.check(source, "-cl-single-precision-constant");
    assertThat(Carets.errors(source))
        .extracting(Diagnostic::id)
        .containsExactly("vector-conversion", "ambiguous-call");
  }

  @Test
  void aSecondDefinitionPointsToTheFirst() {
    Diagnostic error = Carets.errors("void f(void) { }\nvoid f(void) { }\n").get(0);
    assertThat(error.notes()).extracting(note -> note.span().line()).containsExactly(1);
  }

  @Test
  void fixesWriteConversionsOut() {
    assertFixes("vector-conversion", "f = (float4)n;", "f = convert_float4(n);");
    assertFixes("vector-conversion", "f = (float4)(n + 1);", "f = convert_float4(n + 1);");
    assertFixes("vector-conversion", "f = n + f;", "f = convert_float4(n) + f;");
    assertFixes("vector-conversion", "f *= 0.5;", "f *= 0.5f;");
    assertFixes("vector-conversion", "n += u + 1;", "n += (int)(u + 1);");
    assertFixes("ambiguous-call", "u = clamp(u, 1, 5);", "u = clamp(u, 1u, 5u);");
  }

  @Test
  void aMisspeltMacroIsSuggested() {
    assertFixes("undeclared-name", "barrier(CLK_LOCAL_MEM_FENC);", "barrier(CLK_LOCAL_MEM_FENCE);");
  }

  @Test
  void fixesKeepFractions() {
    assertFixes("ambiguous-call", "f.x = abs(f.y);", "f.x = fabs(f.y);");
    assertFixes("ambiguous-call", "f.x = sqrt(u);", "f.x = sqrt((float)u);");
  }

  @Test
  void aFunctionThatIsDefinedLaterGetsAPrototype() {
    String source = "int f(void) { return g(1); }\nstatic int g(int x)\n{ return x; }\n";
    assertThat(Carets.fixed(source, "undeclared-name"))
        .isEqualTo("static int g(int x);\n\n" + source);
  }

  @Test
  void fixesTranslateCuda() {
    assertFixes("cuda-name", "u = blockIdx.y;", "u = get_group_id(1);");
    assertFixes("cuda-name", "f = make_float4(1, 2, 3, 4);", "f = (float4)(1, 2, 3, 4);");
    assertFixes(
        "cuda-name", "__syncthreads();", "barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);");
  }

  @Test
  void foreignFunctionsSayWhatToWrite() {
    Carets.check(
        """
        float f(float x) {
          x += __shfl_down_sync(~0u, x, 1);
          //   ^^^^^^^^^^^^^^^^ cuda-name: write sub_group_shuffle_down(...) with no mask
          x++; static_assert(1, "a");
          //   ^^^^^^^^^^^^^ host-name: write '_Static_assert'
          return saturate(x);
          //     ^^^^^^^^ host-name: write clamp(x, 0.0f, 1.0f)
        }
        """);
  }

  private static void assertFixes(String id, String before, String after) {
    String function = "void g(float4 f, int4 n, uint u) { @ }";
    assertThat(Carets.fixed(function.replace("@", before), id))
        .isEqualTo(function.replace("@", after));
    Carets.check(function.replace("@", after));
  }
}
