package dev.kiln.run;

import dev.kiln.lang.source.Cancellation;
import dev.kiln.project.runfile.Run;
import dev.kiln.project.runfile.RunEdits;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.data.DataArray;
import dev.kiln.run.files.DataFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Makes a result the expected one. */
public final class Accepting {
  private Accepting() {}

  /** The file that the run already expects this array to match, else a new one beside the run. */
  public static Path suggestedFile(RunFile file, DataArray array) {
    if (expectationOf(file, array).map(Run.Expectation::data).orElse(null)
            instanceof Run.Data.File data
        && DataFiles.keepsExactly(array, file.resolve(data.path()))) {
      return file.resolve(data.path());
    }
    Path run = file.source().path();
    String stem =
        run.getFileName().toString().replaceFirst("\\..*", "")
            + "-"
            + array.name().replaceAll("\\W+", "-")
            + "-expected";
    String extension = exactExtension(array);
    Path target = run.resolveSibling(stem + extension);
    for (int copy = 2; Files.exists(target); copy++) {
      target = run.resolveSibling(stem + "-" + copy + extension);
    }
    return target;
  }

  /**
   * Saves the array and gives the run's new text, which expects it. The array is an output or an
   * expectation's actual side. An expectation of the same name keeps its tolerance.
   */
  public static String accept(RunFile file, DataArray array, Path target) throws IOException {
    DataFiles.save(array, target, Cancellation.NEVER);
    Value path = RunEdits.pathFrom(file.source().path().resolveSibling(""), target);
    RunEdits edits = new RunEdits(file);
    Optional<Run.Expectation> existing = expectationOf(file, array);
    if (existing.isEmpty()) {
      return edits
          .append(
              "expect",
              Value.Table.empty().with("of", new Value.Text(array.name())).with("file", path))
          .text();
    }
    for (String key : List.of("file", "value", "values")) {
      List<Object> place = new ArrayList<>(file.pathOf(existing.get().of()));
      place.set(place.size() - 1, key);
      edits.set(place, key.equals("file") ? path : null);
    }
    return edits.text();
  }

  /** That of a format which keeps every number of the array. */
  public static String exactExtension(DataArray array) {
    return DataFiles.keepsExactly(array, Path.of("image.png")) ? ".png" : ".npy";
  }

  private static Optional<Run.Expectation> expectationOf(RunFile file, DataArray array) {
    return file.run().expectations().stream()
        .filter(expectation -> expectation.of().value().strip().equals(array.name()))
        .findFirst();
  }
}
