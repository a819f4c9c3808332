package dev.kiln.lang.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.lang.Frontend;
import dev.kiln.lang.Program;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.targets.Limits;
import dev.kiln.lang.targets.Target;
import dev.kiln.lang.targets.Version;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.tree.PlacedDeclaration;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class CheckerTest {
  private static final String HELPER = "static void help(int flag) { if (flag) %s; }\n";
  private static final String KERNEL = "kernel void k(void) { help(get_local_id(0)); }\n";

  private String source = "";
  private final Frontend frontend = new Frontend(path -> new SourceFile(path, source));

  private List<Diagnostic> check(String text) {
    source = text;
    return frontend.analyze(Program.of(Path.of("a.cl"))).diagnostics();
  }

  @Test
  void aCallerIsCheckedAgainWhenItsCalleeChanges() {
    assertThat(check(HELPER.formatted("return") + KERNEL)).isEmpty();
    assertThat(check(HELPER.formatted("barrier(CLK_LOCAL_MEM_FENCE)") + KERNEL))
        .extracting(Diagnostic::id)
        .containsExactly("divergent-barrier");
    assertThat(check(HELPER.formatted("return") + KERNEL)).isEmpty();
  }

  @Test
  void aKeptFindingMovesWithItsText() {
    String program = HELPER.formatted("barrier(CLK_LOCAL_MEM_FENCE)") + KERNEL;
    assertThat(check(program).get(0).span().line()).isEqualTo(2);
    assertThat(check("\n\n" + program).get(0).span().line()).isEqualTo(4);
  }

  @Test
  void aCheckThatThrowsIsReportedAsOurFault() {
    check("constant int one = 1;");
    PlacedDeclaration declaration =
        frontend.analyze(Program.of(Path.of("a.cl"))).declarations().get(0);
    Inspection inspection = new Inspection(declaration, Target.generic());
    new Rule<>(Check.LONG_LONG, Decl.class, (node, at) -> at.tokens().text(99))
        .apply(declaration.bound().declarations().get(0), inspection);
    assertThat(inspection.findings()).extracting(Finding::id).containsExactly("internal-error");
  }

  @Test
  void limitsAndDoublesAreCheckedAgainstEachDevice() {
    Target small =
        new Target(
            "Small",
            Version.DEFAULT,
            64,
            Set.of(),
            Set.of(),
            new Limits(1024, 1024, 64),
            Map.of(),
            List.of());
    String text =
        "kernel void k(global float *v) { local float tile[512]; v[0] = tile[0]; v[1] = 0.5; }";
    assertThat(Findings.of(text, Target.of(List.of(Target.generic(), small))))
        .allMatch(found -> found.message().contains("Small"))
        .extracting(Diagnostic::id)
        .containsExactly("local-too-large", "double-literal");
  }

  @Test
  void longChainsOfCallsAndOperatorsAreFine() {
    StringBuilder text =
        new StringBuilder("void f0(int n) { if (n) barrier(CLK_LOCAL_MEM_FENCE); }\n");
    for (int i = 1; i <= 3000; i++) {
      text.append("void f%d(int n) { f%d(n); f%d(n + 1); }\n".formatted(i, i - 1, i - 1));
    }
    text.append("kernel void k(int n) { f3000(get_local_id(0)")
        .append(" + n".repeat(3000))
        .append("); }\n");
    assertThat(check(text.toString()))
        .extracting(Diagnostic::id)
        .containsExactly("divergent-barrier");
  }
}
