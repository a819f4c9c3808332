package dev.kiln.run.execution;

import dev.kiln.build.AtomicFiles;
import dev.kiln.device.plan.FilePosition;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.RunReport.Output;
import dev.kiln.run.RunRequest;
import dev.kiln.run.data.Cells;
import dev.kiln.run.data.DataArray;
import dev.kiln.run.data.DataException;
import dev.kiln.run.data.Scratch;
import dev.kiln.run.files.DataFiles;
import dev.kiln.run.lowering.LoweredRun;
import dev.kiln.run.lowering.LoweredRun.Named;
import dev.kiln.run.lowering.RunError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Decides where a worker writes each result, and reads it from there. A result that is saved as the
 * device's own bytes goes straight into the temporary file of its save, so it is never copied.
 */
final class Outputs {
  private final RunRequest request;
  private final LoweredRun run;
  private final Scratch scratch;
  private final Map<Integer, FilePosition> places = new HashMap<>();
  private final Map<Integer, AtomicFiles.Draft> savedInPlace = new HashMap<>();
  private final List<Path> saved = new ArrayList<>();

  Outputs(PreparedRun prepared, Scratch scratch) throws IOException {
    this.request = prepared.request();
    this.run = prepared.lowered();
    this.scratch = scratch;
    for (Named result : run.results()) {
      Value.Text save = request.saves() ? result.save() : null;
      boolean isChecked =
          run.checks().stream().anyMatch(check -> check.name().equals(result.before().name()));
      boolean isWanted = result.isWritten() && result.before().bytes() <= request.keepUpToBytes();
      if (save != null) {
        prepareSave(result, save);
      }
      if ((save != null || isChecked || isWanted) && !places.containsKey(result.memory())) {
        places.put(result.memory(), new FilePosition(scratch.newFile(), 0));
      }
    }
  }

  @Nullable FilePosition placeOf(int memory) {
    return places.get(memory);
  }

  /** Once the worker has written them: every result that is known. */
  List<Output> read() throws IOException {
    List<Output> outputs = new ArrayList<>();
    for (Named result : run.results()) {
      FilePosition place = places.get(result.memory());
      AtomicFiles.Draft save = savedInPlace.get(result.memory());
      DataArray before = result.before();
      if (place != null) {
        Path file = save == null ? place.file() : save.commit();
        outputs.add(
            new Output(
                before.withCells(
                    new Cells.Stored(scratch.map(file, place.offset()), before.type())),
                result.isWritten()));
      } else if (!result.isWritten()) {
        outputs.add(new Output(before, false));
      }
    }
    return outputs;
  }

  /** Saves a result if the run says so, unless {@link #read} has done that already. */
  void save(DataArray array, Cancellation cancellation) {
    Named result = run.result(array.name());
    Value.Text save = result.save();
    if (save == null || !request.saves()) {
      return;
    }
    try {
      if (!savedInPlace.containsKey(result.memory())) {
        DataFiles.save(array, run.file().resolve(save), cancellation);
      }
      saved.add(run.file().resolve(save));
    } catch (IOException e) {
      throw cannotSave(save, DataFiles.reason(e));
    } catch (DataException e) {
      throw cannotSave(save, Objects.toString(e.getMessage()));
    }
  }

  List<Path> saved() {
    return List.copyOf(saved);
  }

  /** Also finds a folder that cannot be written before the kernels have run. */
  private void prepareSave(Named result, Value.Text save) {
    try {
      Path target = run.file().resolve(save);
      AtomicFiles.Draft draft = DataFiles.draftOf(target);
      Optional<byte[]> header = DataFiles.headerBeforeDeviceBytes(result.before(), target);
      if (header.isPresent()) {
        Files.write(scratch.adopt(draft.path()), header.get());
        places.put(result.memory(), new FilePosition(draft.path(), header.get().length));
        savedInPlace.put(result.memory(), draft);
      } else {
        draft.close();
      }
    } catch (IOException e) {
      throw cannotSave(save, DataFiles.reason(e));
    }
  }

  private static RunError cannotSave(Value.Text save, String reason) {
    return RunError.at(save, "cannot-save", "cannot save " + save.value() + ": " + reason);
  }
}
