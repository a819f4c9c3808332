package dev.kiln.run.tune;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.build.AtomicFiles;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.run.RunStatus;
import dev.kiln.run.Timings;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/**
 * A search, as it stands or as it ended.
 *
 * @param status {@code PASSED} if it has a best candidate and was not cancelled
 * @param names what is tuned, in the order of each trial's settings
 * @param trials in the order tried
 * @param resumed how many of the trials an earlier search made
 * @param total candidates in the space; in a large one, before {@code where} is applied
 * @param untunedNanos the kernel time with the file's own values; 0 if they fail
 * @param progress from 0 to 1, by candidates or by the budget, whichever is further on
 */
public record TuneReport(
    RunStatus status,
    String message,
    List<Diagnostic> diagnostics,
    List<String> names,
    List<Trial> trials,
    int resumed,
    long total,
    long untunedNanos,
    double progress) {

  private static final double LEAST_GAIN = 0.02;

  public Optional<Trial> best() {
    return trials.stream()
        .filter(Trial::isRight)
        .min(Comparator.comparing(Trial::verdict).thenComparingLong(Trial::nanos));
  }

  /** The best, unless the run's own values are right and as fast as far as the times can tell. */
  public Optional<Trial> improvement() {
    return best()
        .filter(
            best ->
                untunedNanos == 0
                    || (double) untunedNanos - (double) best.nanos()
                        > Math.max(
                            LEAST_GAIN * (double) untunedNanos, (double) best.spreadNanos()));
  }

  /** A sentence on what the best gains; empty if no candidate is right. */
  public String gain() {
    if (best().isEmpty()) {
      return "";
    }
    long nanos = best().orElseThrow().nanos();
    String best = Timings.text(nanos);
    String untuned = Timings.text(untunedNanos);
    if (untunedNanos == 0) {
      return "The best takes " + best + "; the run's own values fail.";
    } else if (improvement().isEmpty()) {
      return "No candidate is clearly faster than the run as it is: the best takes %s, against %s untuned."
          .formatted(best, untuned);
    }
    double ratio = (double) untunedNanos / (double) Math.max(1, nanos);
    return String.format(
        Locale.ROOT, "The best takes %s, against %s untuned (%.2fx).", best, untuned, ratio);
  }

  /** Writes a row for each trial, atomically. */
  public void exportCsv(Path file) throws IOException {
    StringWriter text = new StringWriter();
    try (CSVPrinter printer = new CSVPrinter(text, CSVFormat.RFC4180)) {
      List<String> header = new ArrayList<>(names);
      header.addAll(List.of("verdict", "median_ns", "spread_ns", "reason"));
      printer.printRecord(header);
      for (Trial trial : trials) {
        for (String name : names) {
          printer.print(asText(Trial.text(Objects.requireNonNull(trial.settings().get(name)))));
        }
        printer.printRecord(
            trial.verdict().label(),
            trial.isRight() ? trial.nanos() : "",
            trial.isRight() ? trial.spreadNanos() : "",
            asText(trial.reason()));
      }
    }
    AtomicFiles.write(file, out -> out.write(text.toString().getBytes(UTF_8)));
  }

  /** A spreadsheet would run a cell that starts like a formula. */
  private static String asText(String cell) {
    boolean isNumber = cell.matches("-?[\\d.]+(e-?\\d+)?");
    return !isNumber && cell.matches("(?s)\\s*[-=+@].*") ? "'" + cell : cell;
  }
}
