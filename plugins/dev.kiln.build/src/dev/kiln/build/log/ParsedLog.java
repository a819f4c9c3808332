package dev.kiln.build.log;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A log cut into messages. Every dialect is tried on every line, since one log can mix a front
 * end's with a linker's, and a pasted log does not say which driver wrote it.
 *
 * @param unrecognised the lines that are neither a message nor known noise
 */
record ParsedLog(List<LogEntry> entries, List<String> unrecognised) {
  private static final List<Dialect> DIALECTS =
      List.of(
          new PoclDialect(),
          new ClangDialect(),
          new EdgDialect(),
          new VivanteDialect(),
          new BackEndDialect());

  /** Progress, statistics, and trailers that only repeat that the build failed. */
  private static final Pattern NOISE =
      Pattern.compile(
          String.join(
              "|",
              "\\s*",
              "In file included from .*",
              "\\(\\): Warning: Function \\w+ is a kernel, so overriding noinline.*",
              "ptxas (info|fatal +: Ptx assembly aborted| +\\.).*",
              "(remark: .*|<unknown>:0:0: (?!error|warning).*)",
              "(Compilation|Linking|Device build) (started|done|failed)",
              "(Done\\.|Options used by backend compiler.*|Kernel \"\\w+\" was .*)",
              "(Failed to (build device program|materialize symbols)|CompilerException Failed to lookup).*",
              "(Device .* failed to build the program.*|Error\\(s\\) while linking:.*)",
              "\\d+ (errors?|warnings?|diagnostic\\(s\\)) .*(generated|detected).*",
              "(Frontend phase failed|(?i:error): (Failed to compile|Compiler frontend failed)).*",
              "(Error: Creating the executable|error: backend compiler failed build|>>> ).*"));

  static ParsedLog of(String log) {
    List<LogEntry> entries = new ArrayList<>();
    List<String> unrecognised = new ArrayList<>();
    LogLines lines = new LogLines(log);
    while (lines.hasMore()) {
      if (NOISE.matcher(lines.peek(0)).matches()) {
        lines.take();
      } else if (!readRecord(lines, entries)) {
        unrecognised.add(lines.take().strip());
      }
    }
    return new ParsedLog(entries, unrecognised);
  }

  private static boolean readRecord(LogLines lines, List<LogEntry> entries) {
    return DIALECTS.stream().anyMatch(dialect -> entries.addAll(dialect.read(lines)));
  }
}
