package dev.kiln.lang.diagnostic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.lang.Carets;
import dev.kiln.lang.lexer.Lexer;
import dev.kiln.lang.lexer.RawToken;
import dev.kiln.lang.source.SourceFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckSettingsTest {
  private static final String ID = "some-check";

  /** A diagnostic on each {@code x} of the text. */
  private static List<Diagnostic> on(String text, Severity severity) {
    SourceFile file = new SourceFile(Path.of("a.cl"), text);
    return Pattern.compile("\\bx\\b")
        .matcher(text)
        .results()
        .map(match -> Diagnostic.of(ID, severity, "", file.span(match.start(), match.end())))
        .toList();
  }

  @Test
  void aCommentCoversItsOwnLineOrWhenAloneTheNext() {
    String text =
        """
        x; // kiln-ignore: other, some-check
        x;
        /* kiln-ignore: some-check */
        x;
        x; // kiln-ignore: some
        """;
    assertThat(CheckSettings.DEFAULT.apply(on(text, Severity.WARNING)))
        .extracting(diagnostic -> diagnostic.span().line())
        .containsExactly(2, 5);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x;",
        "x;\r\ny;",
        "x; // why",
        "x; // kiln-ignore: other",
        "x \\\ny",
        "x; /* a\n*/"
      })
  void theFixSuppressesAndKeepsTheCode(String text) {
    String fixed = Carets.apply(CheckSettings.suppression(on(text, Severity.NOTE).get(0)), text);
    assertThat(CheckSettings.DEFAULT.apply(on(fixed, Severity.NOTE))).isEmpty();
    assertThat(codeOf(fixed)).isEqualTo(codeOf(text));
  }

  @Test
  void settingsChangeWarningsButNoError() {
    CheckSettings off = new CheckSettings(Map.of(), Set.of(ID));
    CheckSettings raised =
        off.overriddenBy(new CheckSettings(Map.of(ID, Severity.ERROR), Set.of()));
    assertThat(off.apply(on("x", Severity.WARNING))).isEmpty();
    assertThat(off.apply(on("x", Severity.ERROR))).hasSize(1);
    assertThat(raised.apply(on("x", Severity.WARNING)))
        .singleElement()
        .matches(Diagnostic::isError);
  }

  private static List<String> codeOf(String text) {
    return Lexer.tokenize(text).stream()
        .filter(token -> !token.kind().isComment())
        .map(RawToken::text)
        .toList();
  }
}
