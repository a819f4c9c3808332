package dev.kiln.lang;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.preprocessor.Preprocessed;
import dev.kiln.lang.source.Span;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** No input may throw or hang. {@code -Dkiln.fuzz=100000} makes the long run. */
class FuzzTest {
  @Test
  void anyTextGivesAnAnalysis() {
    String sample = WarmUp.sample();
    MemoryFiles bench = new MemoryFiles().put("main.cl", "");
    bench.put("shared.h", "#pragma once\ntypedef int x;\n").put("body.h", "id++; }");
    int first = Integer.getInteger("kiln.fuzz.first", 0);
    for (int seed = first; seed < first + Integer.getInteger("kiln.fuzz", 1500); seed++) {
      RandomEdits edits = new RandomEdits(seed * 0x9E3779B97F4A7C15L);
      String text = seed % 2 == 0 ? edits.soup() : sample;
      for (int left = edits.below(6); left >= 0; left--) {
        text = edits.edit(text);
      }
      bench.put("main.cl", text);
      try {
        assertTimeoutPreemptively(Duration.ofSeconds(60), () -> examine(bench.analyze(), edits));
      } catch (RuntimeException | AssertionError e) {
        throw new AssertionError("seed " + seed + ": " + e + "\n" + text, e);
      }
    }
  }

  private static void examine(Analysis analysis, RandomEdits edits) {
    for (Diagnostic diagnostic : analysis.diagnostics()) {
      assertThat(diagnostic.id()).as(diagnostic.message()).isNotEqualTo("internal-error");
      assertThat(diagnostic.span().text()).isNotNull();
      diagnostic.notes().forEach(note -> assertThat(note.span().text()).isNotNull());
    }
    Path main = MemoryFiles.path("main.cl");
    int offset = edits.below(analysis.file(main).orElseThrow().text().length() + 1);
    analysis.tokensAt(main, offset);
    analysis.tokenBefore(main, offset);
    Preprocessed preprocessed = analysis.preprocessed();
    preprocessed.text();
    preprocessed.inactiveRegions(main).forEach(Span::text);
    preprocessed.macroUses(main).stream().limit(1).forEach(preprocessed::expansionOf);
  }
}
