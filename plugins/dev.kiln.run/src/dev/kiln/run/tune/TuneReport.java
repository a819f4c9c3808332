package dev.kiln.run.tune;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.build.AtomicFiles;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.run.RunStatus;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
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

  public Optional<Trial> best() {
    return trials.stream()
        .filter(Trial::isRight)
        .min(Comparator.comparing(Trial::verdict).thenComparingLong(Trial::nanos));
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
