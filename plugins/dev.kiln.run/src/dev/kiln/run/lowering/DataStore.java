package dev.kiln.run.lowering;

import dev.kiln.device.plan.Contents;
import dev.kiln.device.plan.FilePosition;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.run.data.Cells;
import dev.kiln.run.data.DataArray;
import dev.kiln.run.data.ElementType;
import dev.kiln.run.data.Encoder;
import dev.kiln.run.data.Scratch;
import dev.kiln.run.files.DataFiles;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** Loads and generates each input once, however many tuning candidates need it. */
public final class DataStore {
  /** Up to this size, bytes travel within the plan. */
  private static final int INLINE_BYTES = 1 << 16;

  private final Scratch scratch;
  private final Cancellation cancellation;
  private final Map<Object, DataArray> loaded = new HashMap<>();
  private final Map<Object, Contents> generated = new HashMap<>();

  public DataStore(Scratch scratch, Cancellation cancellation) {
    this.scratch = scratch;
    this.cancellation = cancellation;
  }

  public Cancellation cancellation() {
    return cancellation;
  }

  synchronized DataArray load(Path file, ElementType type, OptionalLong count) throws IOException {
    Object key = List.of(file, type, count);
    DataArray array = loaded.get(key);
    if (array == null) {
      array = DataFiles.load(file, type, count, scratch, cancellation);
      loaded.put(key, array);
      // It is asked for again once its own count has become the wanted one.
      loaded.putIfAbsent(List.of(file, type, OptionalLong.of(array.count())), array);
    }
    return array;
  }

  /** An input as a worker takes it. A file that is already laid out right is not copied. */
  public synchronized Contents contentsOf(Input input) throws IOException {
    DataArray array = input.array();
    if (input.memory().data() == null) {
      return new Contents.Poison();
    } else if (array.cells() instanceof Cells.Stored stored
        && stored.type().isLaidOutLike(array.type())) {
      return new Contents.FromFile(new FilePosition(stored.file().path(), stored.file().offset()));
    } else if (array.cells() instanceof ValueCells rule && rule.isUniform()) {
      return new Contents.Repeated(Encoder.bytes(array, 0, 1));
    }
    Object key = List.of(array.name(), array.type(), array.count(), input.dependencies());
    Contents contents = generated.get(key);
    if (contents == null) {
      contents =
          array.bytes() <= INLINE_BYTES
              ? new Contents.Repeated(Encoder.bytes(array, 0, array.count()))
              : written(array);
      generated.put(key, contents);
    }
    return contents;
  }

  private Contents written(DataArray array) throws IOException {
    Path file = scratch.newFile();
    try (FileChannel channel =
        FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
      Encoder.write(array, array.type(), channel, cancellation);
    }
    return new Contents.FromFile(new FilePosition(file, 0));
  }
}
