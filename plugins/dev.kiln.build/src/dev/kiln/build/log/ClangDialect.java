package dev.kiln.build.log;

import dev.kiln.build.log.LogPlace.Echo;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * {@code FILE:LINE:COLUMN: severity: message}, then perhaps the source line and a caret. Those are
 * taken with the message, since the source may itself look like one.
 */
final class ClangDialect implements Dialect {
  // FILE may be empty, all digits, or hold a drive's colon, so only the rest is matched strictly.
  private static final Pattern HEADER =
      Pattern.compile("(.*?):(\\d{1,9})(?::(\\d{1,9}))?: (fatal error|error|warning|note): (.*)");
  private static final Pattern CARET = Pattern.compile("[ \\t~]*\\^[ ~]*");
  private static final Pattern GUTTER = Pattern.compile(" *(\\d*) \\|(?: (.*))?");

  @Override
  public List<LogEntry> read(LogLines lines) {
    Matcher header = HEADER.matcher(lines.peek(0));
    if (!header.matches()) {
      return List.of();
    }
    lines.take();
    LogPlace place = LogPlace.of(header.group(1).strip(), header.group(2), header.group(3));
    Echo echo = GUTTER.matcher(lines.peek(0)).matches() ? gutterEcho(lines) : plainEcho(lines);
    return List.of(LogEntry.at(place.withEcho(echo), header.group(4), header.group(5)));
  }

  private static @Nullable Echo plainEcho(LogLines lines) {
    if (!CARET.matcher(lines.peek(1)).matches()) {
      return null;
    }
    Echo echo = new Echo(lines.take(), lines.take().indexOf('^'));
    boolean isFixIt = lines.peek(0).startsWith(" ") && !HEADER.matcher(lines.peek(0)).matches();
    if (isFixIt) {
      lines.take();
    }
    return echo;
  }

  /** Newer clangs number each echoed line, and may echo several. */
  private static @Nullable Echo gutterEcho(LogLines lines) {
    Echo echo = null;
    String source = "";
    for (Matcher row = GUTTER.matcher(lines.peek(0)); row.matches(); row.reset(lines.peek(0))) {
      String text = row.group(2) == null ? "" : row.group(2);
      if (!row.group(1).isEmpty()) {
        source = text;
      } else if (CARET.matcher(text).matches()) {
        echo = new Echo(source, text.indexOf('^'));
      }
      lines.take();
    }
    return echo;
  }
}
