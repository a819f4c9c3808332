package dev.kiln.assist.hover;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.assist.ProjectCase;
import org.junit.jupiter.api.Test;

class HoverTest extends ProjectCase {
  @Test
  void showsTypesWithTheirAddressSpaces() {
    assertThat(hover("kernel void k(global const float *in) { @@in; }"))
        .startsWith("global const float *in");
    assertThat(hover("kernel void k() { local float3 tile[4]; ti@@le; }"))
        .isEqualTo("local float3 tile[4]\n\nSize 64 bytes, alignment 16");
    assertThat(hover("void f() { int i; i@@++; }")).startsWith("private int i");
  }

  @Test
  void showsTheCommentAboveOrAfter() {
    assertThat(
            hover(
                "/**\n * Lifts <b>x</b>.\n * Gently.\n */\nfloat lift(float x);\nvoid f() { @@lift(1); }"))
        .isEqualTo("float lift(float x)\n\nLifts <b>x</b>.\nGently.");
    assertThat(hover("// One.\n// Two.\ntypedef int @@Index;")).contains("One.\nTwo.");
    assertThat(hover("int f(); /* Of f. */\nint @@g();")).isEqualTo("int g(void)");
    assertThat(hover("// Of f.\nvoid f(int @@x) {}")).doesNotContain("Of f");
  }

  @Test
  void saysWhatATypedefStandsFor() {
    assertThat(hover("typedef uint4 u32x; void f(const u32x @@w) {}")).contains("u32x is uint4.");
  }

  @Test
  void showsLayout() {
    String declaration =
        "typedef struct {\n  float mass; // in kg\n  float3 at; // in metres\n} Body;\n";
    assertThat(hover(declaration + "void f(Body b) { b.@@at; }"))
        .isEqualTo("float3 at\n\nin metres\n\nOffset 16 in Body, size 16 bytes, alignment 16");
    assertThat(hover(declaration + "void f(@@Body b);"))
        .contains("  float3 at;\n} Body")
        .endsWith("Size 32 bytes, alignment 16");
  }

  @Test
  void showsConstantValues() {
    assertThat(hover("enum { A = 1 << 4, @@B };")).contains("Value: 17 (0x11)");
    assertThat(hover("constant float @@HALF = 1.0f / 2;")).contains("Value: 0.5");
    assertThat(hover("void f() { int n = @@sizeof(float3); }")).contains("Value: 16");
    assertThat(hover("void f(float4 v) { v.@@xy; }")).contains("float2");
  }

  @Test
  void documentsTheChosenOverloadOfABuiltin() {
    assertThat(hover("void f(float4 v) { @@fmax(v, 1.0f); }"))
        .startsWith("float4 fmax(float4 x, float y)\n\n")
        .hasSizeGreaterThan(45);
    assertThat(hover("kernel void k(@@__local int *p) {}")).contains("work-group");
  }

  @Test
  void showsWhatAMacroExpandsTo() {
    assertThat(
            hover(
                "#define N 4\n// An area.\n#define AREA(w) ((w) * N)\nconstant int a = @@AREA(3);"))
        .isEqualTo(
            "#define AREA(w) ((w) * N)\n\nAn area.\n\nExpands to:\n\n((3) * 4)\n\nValue: 12 (0xc)");
    assertThat(hover("#define ID(x) x\nvoid f(int n) { ID(@@n); }")).contains("int n");
  }

  @Test
  void isSilentInCommentsAndWhiteSpace() {
    assertThat(hover("int f(); // @@f")).isEmpty();
    assertThat(hover("int f(); @@  ")).isEmpty();
  }

  private String hover(String text) {
    return Hover.at(open(text), caret).map(hover -> hover.description().plainText()).orElse("");
  }
}
