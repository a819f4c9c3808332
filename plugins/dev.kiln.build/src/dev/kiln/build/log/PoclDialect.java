package dev.kiln.build.log;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** PoCL puts the severity first, echoes nothing, and names a macro's text in the same line. */
final class PoclDialect implements Dialect {
  private static final String PLACE = "(.*?):(\\d{1,9}):(\\d{1,9})";
  private static final Pattern MESSAGE =
      Pattern.compile("(error|warning|note): " + PLACE + "(?: <Spelling=" + PLACE + ">)?: (.*)");

  @Override
  public List<LogEntry> read(LogLines lines) {
    Matcher line = MESSAGE.matcher(lines.peek(0));
    if (!line.matches()) {
      return List.of();
    }
    lines.take();
    LogPlace use = LogPlace.of(line.group(2), line.group(3), line.group(4));
    LogEntry entry = LogEntry.at(use, line.group(1), line.group(8));
    if (line.group(5) == null) {
      return List.of(entry);
    }
    LogPlace spelling = LogPlace.of(line.group(5), line.group(6), line.group(7));
    return List.of(entry, LogEntry.at(spelling, "note", "spelled here"));
  }
}
