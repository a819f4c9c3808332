package dev.kiln.build.log;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code (LINE:0) : severity : message}. The second number is a string's index, not a column. */
final class VivanteDialect implements Dialect {
  private static final Pattern MESSAGE =
      Pattern.compile("\\((\\d{1,9}):\\d+\\) : (error|warning) : (.*)");

  @Override
  public List<LogEntry> read(LogLines lines) {
    Matcher line = MESSAGE.matcher(lines.peek(0));
    if (!line.matches()) {
      return List.of();
    }
    lines.take();
    return List.of(LogEntry.at(LogPlace.of("", line.group(1), null), line.group(2), line.group(3)));
  }
}
