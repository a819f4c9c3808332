package dev.kiln.lang.preprocessor;

import dev.kiln.lang.lexer.Lexer;
import dev.kiln.lang.source.SourceFile;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes preprocessed tokens as text: a statement to a line, indented by its braces. */
final class TextLayout {
  private static final int DEEPEST_INDENT = 40;

  private final StringBuilder text = new StringBuilder();
  private Set<String> extensions = Set.of();
  private @Nullable SourceFile file;
  private @Nullable Token previous;
  private int braces;
  private int parentheses;

  String of(List<PlacedChunk> chunks) {
    for (PlacedChunk placed : chunks) {
      Chunk chunk = placed.chunk();
      chunk.modeChanges().forEach(change -> writePragmas(change.mode().extensions()));
      if (chunk.tokens().length > 0 && placed.file() != file) {
        file = placed.file();
        text.append(text.isEmpty() ? "" : "\n").append("// ").append(file.path()).append('\n');
      }
      for (Token token : chunk.tokens()) {
        write(token);
      }
      if (previous != null) {
        text.append(previous.is("}") ? "\n\n" : "\n");
      }
      previous = null;
    }
    return text.toString();
  }

  String ofTokens(List<Token> tokens) {
    tokens.forEach(this::write);
    return text.toString();
  }

  private void writePragmas(Set<String> enabled) {
    Stream.concat(extensions.stream(), enabled.stream())
        .filter(name -> extensions.contains(name) != enabled.contains(name))
        .sorted()
        .forEach(
            name ->
                text.append("#pragma OPENCL EXTENSION ")
                    .append(name)
                    .append(enabled.contains(name) ? " : enable\n" : " : disable\n"));
    extensions = enabled;
  }

  private void write(Token token) {
    braces -= token.is("}") && braces > 0 ? 1 : 0;
    if (previous != null) {
      boolean afterStatement = previous.is(";") && parentheses <= 0;
      if (afterStatement || token.has(Token.FIRST_ON_LINE)) {
        text.append('\n').append("    ".repeat(Math.min(braces, DEEPEST_INDENT)));
      } else if (token.has(Token.SPACE_BEFORE) || wouldMerge(previous, token)) {
        text.append(' ');
      }
    }
    text.append(token.text);
    braces += token.is("{") ? 1 : 0;
    parentheses += token.is("(") ? 1 : token.is(")") ? -1 : 0;
    previous = token;
  }

  private static boolean wouldMerge(Token left, Token right) {
    if (left.expansion == right.expansion && left.end == right.start) {
      return false;
    }
    Lexer lexer = new Lexer(left.text + right.text);
    lexer.next();
    return lexer.end() != left.text.length() || (left.is(".") && right.is("."));
  }
}
