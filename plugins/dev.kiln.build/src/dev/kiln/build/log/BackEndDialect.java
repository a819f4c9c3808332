package dev.kiln.build.log;

import dev.kiln.lang.diagnostic.Severity;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Linkers and code generators give no source line, but often name a function or a kernel. */
final class BackEndDialect implements Dialect {
  /**
   * PoCL, ptxas, ROCm's linker, Intel's GPU compiler, Oclgrind, and Intel's CPU compiler with its
   * list.
   */
  private static final Pattern UNDEFINED =
      Pattern.compile(
          "(?:Cannot find symbol |Unresolved extern function '|undefined (?:hidden )?symbol: "
              + "|undefined reference to `|Undefined external function: )(\\w+)|Symbols not found: \\[ (.*?) \\]");

  // A line number in a message of ptxas counts through the PTX, so it is never mapped.
  private static final Pattern MESSAGE =
      Pattern.compile(
          "(?i)(?:ptxas\\b.*?|ld\\.lld: |<unknown>:0:0: )?\\b(fatal error|error|fatal|warning) *: +(.+)");
  private static final Pattern NAMED =
      Pattern.compile("(?:[Ff]unction|[Kk]ernel) ['\"`]?([A-Za-z_]\\w*)");

  @Override
  public List<LogEntry> read(LogLines lines) {
    Matcher undefined = UNDEFINED.matcher(lines.peek(0));
    if (undefined.find()) {
      lines.take();
      String names = undefined.group(1) == null ? undefined.group(2) : undefined.group(1);
      return Stream.of(names.split(", *")).map(BackEndDialect::undefinedSymbol).toList();
    }
    Matcher line = MESSAGE.matcher(lines.peek(0));
    if (!line.matches()) {
      return List.of();
    }
    lines.take();
    String message = line.group(2).strip();
    Matcher named = NAMED.matcher(message);
    String symbol = named.find() ? named.group(1) : null;
    return List.of(new LogEntry(LogEntry.severityNamed(line.group(1)), message, null, symbol));
  }

  private static LogEntry undefinedSymbol(String name) {
    return new LogEntry(
        Severity.ERROR, "link error: '" + name + "' is used but never defined", null, name);
  }
}
