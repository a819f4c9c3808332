package dev.kiln.build.log;

import dev.kiln.lang.diagnostic.Severity;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One message of a log. A note belongs to the error or warning before it.
 *
 * @param symbol the function or kernel that a message without a place names
 */
record LogEntry(
    Severity severity, String message, @Nullable LogPlace place, @Nullable String symbol) {

  static LogEntry at(LogPlace place, String severity, String message) {
    return new LogEntry(severityNamed(severity), message.strip(), place, null);
  }

  static Severity severityNamed(String words) {
    String lowerCase = words.toLowerCase(Locale.ROOT);
    if (lowerCase.contains("error") || lowerCase.contains("fatal")) {
      return Severity.ERROR;
    }
    return lowerCase.contains("warning") ? Severity.WARNING : Severity.NOTE;
  }
}
