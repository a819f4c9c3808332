package dev.kiln.assist.completion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.assist.ProjectCase;
import dev.kiln.assist.names.NameKind;
import java.util.List;
import org.junit.jupiter.api.Test;

class CompletionTest extends ProjectCase {
  private static final String PARTICLE =
      "typedef struct { float4 position; float2 speed; int id; } Particle;\n";

  @Test
  void offersTheNearestNamesFirst() {
    assertThat(
            labels(
                "int more(void); kernel void k(int mode) { { int moved; } int most = 1; mo@@ int mop; }"))
        .startsWith("most", "mode", "more", "modf")
        .doesNotContain("moved", "mop");
  }

  @Test
  void worksInAFunctionThatIsNotClosed() {
    assertThat(labels("kernel void k(int count) {\n  int counted = 1;\n  if (cou@@"))
        .startsWith("counted", "count");
  }

  @Test
  void offersEachBuiltinOnceAndOnlyIfTheTargetHasIt() {
    assertThat(labels("void f() { fma@@ }")).containsOnlyOnce("fma", "fmax");
    assertThat(labels("void f() { work_group_@@ }")).doesNotContain("work_group_reduce_add");
    write("kiln.toml", "options = '-cl-std=CL2.0'");
    assertThat(labels("void f() { work_group_@@ }")).contains("work_group_reduce_add");
  }

  @Test
  void matchesTheBeginningsOfWords() {
    assertThat(labels("void f() { ggi@@ }")).contains("get_global_id");
  }

  @Test
  void insertsACallUnlessItIsThere() {
    assertThat(first("void f() { get_global_i@@ }").insertion().text())
        .isEqualTo("get_global_id()");
    assertThat(first("void f() { get_global_i@@(0); }").insertion().text())
        .isEqualTo("get_global_id");
    assertThat(first("void f() { get_global_i@@ }").description().get().plainText())
        .contains("work-item");
  }

  @Test
  void offersFieldsAfterAnyOperand() {
    for (String statement :
        List.of(
            "p->@@",
            "p[i].@@",
            "(*p).@@;",
            "int x = p[i + 1].@@\n return;",
            "if (p[0].@@",
            "make().@@",
            "TWICE(p->@@);",
            "\n#if 0\np[1].@@\n#endif\n")) {
      assertThat(
              labels(
                  PARTICLE
                      + "#define TWICE(x) ((x) + (x))\nParticle make(); void f(global Particle *p, int i) { "
                      + statement
                      + " }"))
          .as(statement)
          .containsExactly("position", "speed", "id");
    }
  }

  @Test
  void offersTheSwizzlesThatFit() {
    assertThat(labels(PARTICLE + "void f(Particle p) { p.speed.@@ }"))
        .containsExactly("x", "y", "xy", "s0", "s1", "lo", "hi", "even", "odd");
    assertThat(labels("void f(float3 v) { v.zy@@ }")).containsExactly("zy", "zyx", "zyy", "zyz");
    assertThat(labels("void f(int16 v) { v.lo.@@ }")).contains("s7").doesNotContain("s8", "x");
    assertThat(labels("void f(float4 v) { normalize(v).@@ }")).contains("w");
  }

  @Test
  void offersKeywordsTypesMacrosAndTemplates() {
    assertThat(labels("kernel void k(glo@@")).startsWith("global");
    assertThat(labels("#define FLOOR 1\nvoid f() { flo@@ }")).contains("float", "float4", "FLOOR");
    assertThat(labels("void f() { barrier(CLK_L@@); }")).contains("CLK_LOCAL_MEM_FENCE");
    assertThat(labels("void f() { LATE@@ }\n#define LATER 1")).isEmpty();
    assertThat(proposals("ker@@")).anyMatch(each -> each.kind() == NameKind.TEMPLATE);
  }

  @Test
  void everyTemplateCompiles() {
    for (String place :
        List.of(
            "@@",
            "kernel void k(local int *partial, int count, int condition, int value) {\n@@\n}")) {
      List<Proposal> templates =
          proposals(place).stream().filter(each -> each.kind() == NameKind.TEMPLATE).toList();
      assertThat(templates).isNotEmpty();
      for (Proposal template : templates) {
        assertThat(open(place.replace("@@", template.insertion().text())).diagnostics())
            .as(template.detail())
            .allMatch(each -> each.id().startsWith("unused-"));
      }
    }
  }

  @Test
  void offersAttributesTagsAndLabels() {
    assertThat(labels("kernel __attribute__((req@@")).startsWith("reqd_work_group_size");
    assertThat(labels("struct A { int x; }; union B { int x; }; struct @@")).containsExactly("A");
    assertThat(labels("void f() { again: goto @@; }")).containsExactly("again");
  }

  @Test
  void offersWhatDirectivesTake() {
    write("lib/noise.h", "");
    write("notes.txt", "");
    assertThat(labels("#inc@@")).containsExactly("include");
    assertThat(labels("#include \"@@")).containsExactly("lib/");
    assertThat(labels("#include \"lib/n@@\"")).containsExactly("noise.h");
    assertThat(labels("#pragma OPENCL EXTENSION cl_khr_fp@@"))
        .startsWith("cl_khr_fp16", "cl_khr_fp64");
    assertThat(labels("#pragma OPENCL EXTENSION cl_khr_fp16 : @@"))
        .containsExactly("enable", "disable");
    assertThat(labels("#define FAST\n#ifdef FAS@@")).startsWith("FAST");
    assertThat(labels("#define F(amount) amo@@")).startsWith("amount");
  }

  @Test
  void isSilentInCommentsStringsAndNumbers() {
    for (String text :
        List.of("// ker@@", "/* ker@@ */", "void f() { printf(\"fl@@\"); }", "void f() { 1.@@ }")) {
      assertThat(labels(text)).as(text).isEmpty();
    }
  }

  @Test
  void hintsAtTheParametersOfTheInnermostCall() {
    assertThat(hint("float lift(float x, float by); void f() { lift(min(1, 2), (3 + @@"))
        .isEqualTo("1 float lift(float x, float by)");
    assertThat(hint("void f(int4 v) { clamp(v, @@); }")).startsWith("1 int4 clamp(int4 ");
    assertThat(hint("#define MIX(a, b) a\nvoid f() { MIX(@@) }")).isEqualTo("0 MIX(a, b)");
    assertThat(hint("void f() { min(1, 2); @@ }")).isEmpty();
  }

  private String hint(String text) {
    return SignatureHints.at(open(text), caret)
        .map(hints -> hints.argument() + " " + hints.overloads().get(0).label())
        .orElse("");
  }

  private Proposal first(String text) {
    return proposals(text).get(0);
  }

  private List<String> labels(String text) {
    return proposals(text).stream().map(Proposal::label).toList();
  }

  private List<Proposal> proposals(String text) {
    return Completion.at(open(text), caret);
  }
}
