package dev.kiln.build.log;

import java.util.List;

/** One family of drivers' way to word messages. */
interface Dialect {
  /** Takes the record that starts at the next line; takes and returns nothing if it is not ours. */
  List<LogEntry> read(LogLines lines);
}
