package dev.kiln.assist.reading;

import dev.kiln.lang.lexer.Lexer;
import dev.kiln.lang.lexer.TokenKind;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the reminders in comments, from the text alone. */
public final class TaskTags {
  private static final List<String> TAGS = List.of("TODO", "FIXME", "XXX");
  private static final Pattern TASK =
      Pattern.compile("\\b(" + String.join("|", TAGS) + ")\\b[^\\r\\n]*");

  /** A reminder. Its span runs from the tag to the end of the line or comment. */
  public record Task(String tag, Span span) {
    public boolean isUrgent() {
      return tag.equals("FIXME");
    }
  }

  private TaskTags() {}

  public static List<Task> of(SourceFile file) {
    String text = file.text();
    List<Task> tasks = new ArrayList<>();
    if (TAGS.stream().noneMatch(text::contains)) {
      return tasks;
    }
    Matcher task = TASK.matcher(text);
    for (Lexer lexer = new Lexer(text); lexer.next() != TokenKind.END; ) {
      if (!lexer.kind().isComment()) {
        continue;
      }
      boolean isClosed = lexer.kind() == TokenKind.BLOCK_COMMENT && !lexer.isUnterminated();
      task.region(lexer.start(), lexer.end() - (isClosed ? 2 : 0));
      while (task.find()) {
        int end = task.start() + task.group().stripTrailing().length();
        tasks.add(new Task(task.group(1), file.span(task.start(), end)));
      }
    }
    return tasks;
  }
}
