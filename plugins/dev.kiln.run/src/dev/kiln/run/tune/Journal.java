package dev.kiln.run.tune;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.build.BuildCache;
import dev.kiln.device.ProgramCode;
import dev.kiln.device.protocol.Digests;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.project.runfile.Value;
import dev.kiln.project.runfile.Value.Items;
import dev.kiln.project.runfile.Value.Table;
import dev.kiln.project.runfile.Value.Text;
import dev.kiln.project.runfile.Value.Whole;
import dev.kiln.run.RunRequest;
import dev.kiln.run.execution.PreparedRun;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * An unfinished search on disk, a line for each trial. Its name is a digest of all that the trials
 * depend on, so a search of anything that has changed starts afresh.
 */
final class Journal {
  private static final int LAYOUT = 1;

  private final Path file;

  Journal(PreparedRun untuned) {
    RunRequest request = untuned.request();
    RunFile run = request.file();
    Stream<String> dataFiles =
        run.paths().stream()
            .filter(path -> run.pathOf(path).contains("file"))
            .map(path -> run.resolve(path).toFile())
            .map((File data) -> data.length() + " " + data.lastModified());
    List<Object> facts =
        List.of(
            LAYOUT,
            run.document().with(List.of("tune", "budget"), null).toToml(),
            new Table(new TreeMap<>(request.overrides())).toToml(),
            new TreeMap<>(request.environment()),
            request.device().id(),
            request.device().driverVersion(),
            Digests.of(untuned.code()),
            dataFiles.toList());
    file =
        BuildCache.userFolder()
            .resolve("tuning")
            .resolve(Digests.of(ProgramCode.Source.of(facts.toString())));
  }

  /** A line that a sudden end tore is skipped. */
  List<Trial> read() throws IOException {
    return Files.exists(file)
        ? new String(Files.readAllBytes(file), UTF_8)
            .lines()
            .flatMap(line -> Value.parse(line).flatMap(Journal::trialOf).stream())
            .toList()
        : List.of();
  }

  void add(Trial trial) throws IOException {
    Value line =
        Items.of(
            new Table(trial.settings()),
            new Text(trial.verdict().name()),
            new Whole(trial.nanos()),
            new Whole(trial.spreadNanos()),
            new Text(trial.reason()));
    Files.createDirectories(file.resolveSibling(""));
    Files.writeString(
        file, "\n" + line.toToml(), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
  }

  void delete() throws IOException {
    Files.deleteIfExists(file);
  }

  private static Optional<Trial> trialOf(Value line) {
    List<Value> parts = line.asList();
    if (parts.size() == 5
        && parts.get(0) instanceof Table settings
        && parts.get(2) instanceof Whole nanos
        && parts.get(3) instanceof Whole spread
        && parts.get(4) instanceof Text reason) {
      return Arrays.stream(Trial.Verdict.values())
          .filter(verdict -> parts.get(1).equals(new Text(verdict.name())))
          .findFirst()
          .map(
              verdict ->
                  new Trial(
                      settings.entries(), verdict, nanos.value(), spread.value(), reason.value()));
    }
    return Optional.empty();
  }
}
