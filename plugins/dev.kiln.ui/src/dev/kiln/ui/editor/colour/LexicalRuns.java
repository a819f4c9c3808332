package dev.kiln.ui.editor.colour;

import dev.kiln.assist.reading.TaskTags;
import dev.kiln.lang.lexer.Keywords;
import dev.kiln.lang.lexer.RawToken;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.ui.preferences.Style;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The colours that tokens alone decide, which therefore never wait for a check. */
public final class LexicalRuns {
  private static final Pattern NUMERIC_TYPE =
      Pattern.compile("(u?(char|short|int|long)|half|float|double)(2|3|4|8|16)?|size_t");

  private LexicalRuns() {}

  public static List<Run> of(List<RawToken> tokens) {
    List<Run> runs = new ArrayList<>();
    boolean afterHash = false;
    for (RawToken token : tokens) {
      boolean hash = token.inDirective() && token.firstOnLine() && token.text().equals("#");
      Style style = hash || (afterHash && !token.firstOnLine()) ? Style.DIRECTIVE : styleOf(token);
      if (style != null) {
        runs.add(new Run(token.start(), token.end(), style));
      }

      if (token.kind().isComment()) {
        for (TaskTags.Task task : TaskTags.of(new SourceFile(Path.of(""), token.text()))) {
          int start = token.start() + task.span().start();
          runs.add(new Run(start, start + task.tag().length(), Style.TASK_TAG));
        }
      }
      afterHash = hash;
    }
    return runs;
  }

  private static @Nullable Style styleOf(RawToken token) {
    return switch (token.kind()) {
      case LINE_COMMENT, BLOCK_COMMENT -> Style.COMMENT;
      case STRING, CHARACTER -> Style.STRING;
      case NUMBER -> Style.NUMBER;
      case IDENTIFIER -> styleOfWord(Keywords.canonical(token.text()));
      default -> null;
    };
  }

  private static @Nullable Style styleOfWord(String word) {
    if (Keywords.ADDRESS_SPACES.contains(word)) {
      return Style.ADDRESS_SPACE;
    }
    if (Keywords.TYPES.contains(word) || NUMERIC_TYPE.matcher(word).matches()) {
      return Style.TYPE;
    }
    return Keywords.isKeyword(word) ? Style.KEYWORD : null;
  }
}
