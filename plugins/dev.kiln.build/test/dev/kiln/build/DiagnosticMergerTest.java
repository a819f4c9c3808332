package dev.kiln.build;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.build.log.LogMapper;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Severity;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class DiagnosticMergerTest {
  @Test
  void adviceDoesNotSpeakForADriversError() {
    Span name = new SourceFile(Path.of("a.cl"), "int x;").span(4, 5);
    Diagnostic advice = Diagnostic.of("unused-variable", Severity.NOTE, "unused", name);
    Diagnostic error =
        Diagnostic.of(LogMapper.ERROR_ID, Severity.ERROR, "reserved", name)
            .withDevices(List.of("GPU"));
    assertThat(DiagnosticMerger.merge(List.of(advice), List.of(List.of(error))))
        .containsExactly(advice, error);
  }
}
