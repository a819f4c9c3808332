package dev.kiln.build.log;

import java.util.List;

/** A log being read line by line. Past its end, lines are empty. */
final class LogLines {
  private final List<String> lines;
  private int next;

  LogLines(String log) {
    // Logs pasted from a terminal carry its colour codes, and C hosts leave the final NUL in.
    String plain = log.replaceAll("\\e\\[[0-9;]*m|\\x00|\\uFEFF|^\\uFFFD+", "");
    // Bug trackers and mail indent or quote a whole log.
    String unquoted = plain.startsWith(">") ? plain.replaceAll("(?m)^> ?", "") : plain;
    lines = unquoted.stripTrailing().stripIndent().lines().toList();
  }

  boolean hasMore() {
    return next < lines.size();
  }

  String peek(int ahead) {
    return next + ahead < lines.size() ? lines.get(next + ahead) : "";
  }

  String take() {
    String line = peek(0);
    next++;
    return line;
  }
}
