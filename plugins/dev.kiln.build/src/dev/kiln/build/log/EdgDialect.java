package dev.kiln.build.log;

import dev.kiln.build.log.LogPlace.Echo;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** AMD APP's front end: no column, wrapped messages, and an echo indented by two. */
final class EdgDialect implements Dialect {
  // Hosts print words of their own before a log's first line.
  private static final Pattern HEADER =
      Pattern.compile(
          "[^\"]*\"(.*)\", line (\\d{1,9}): ([a-z ]*?(?:error|warning|remark))[^:]*:(.*)");
  private static final Pattern CARET = Pattern.compile("\\s*\\^\\s*");
  private static final String WRAP_INDENT = " ".repeat(10);

  @Override
  public List<LogEntry> read(LogLines lines) {
    Matcher header = HEADER.matcher(lines.peek(0));
    if (!header.matches()) {
      return List.of();
    }
    lines.take();
    StringBuilder message = new StringBuilder(header.group(4).strip());
    // Deeply indented source looks like a wrapped line, but for the caret under it.
    while (lines.peek(0).startsWith(WRAP_INDENT) && !isEcho(lines)) {
      message.append(' ').append(lines.take().strip());
    }
    LogPlace place = LogPlace.of(header.group(1), header.group(2), null);
    if (isEcho(lines)) {
      place = place.withEcho(new Echo(lines.take(), lines.take().indexOf('^')));
    }
    return List.of(LogEntry.at(place, header.group(3), message.toString()));
  }

  private static boolean isEcho(LogLines lines) {
    return CARET.matcher(lines.peek(1)).matches();
  }
}
