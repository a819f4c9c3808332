package dev.kiln.project.runfile;

import dev.kiln.project.runfile.Value.Table;
import dev.kiln.project.runfile.Value.Text;
import dev.kiln.project.toml.TomlEdits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tomlj.MutableTomlArray;
import org.tomlj.MutableTomlTable;
import org.tomlj.TomlValue;

/** Collects changes to a run file, and gives its new text with comments and layout kept. */
public final class RunEdits {
  private final RunFile file;
  private final List<Consumer<MutableTomlTable>> changes = new ArrayList<>();

  public RunEdits(RunFile file) {
    this.file = file;
  }

  /** How a run file in {@code folder} names {@code target}. */
  public static Text pathFrom(Path folder, Path target) {
    boolean sameDrive = Objects.equals(folder.getRoot(), target.getRoot());
    String path = (sameDrive ? folder.relativize(target) : target).toString();
    return new Text(path.isEmpty() ? "." : path.replace('\\', '/'));
  }

  /** Sets a value or, for null, removes it. The path holds keys and lists' indexes. */
  public RunEdits set(List<?> path, @Nullable Value value) {
    changes.add(
        root -> {
          Object parent = parentOf(root, path);
          Object last = path.get(path.size() - 1);
          if (parent instanceof MutableTomlArray array && value == null) {
            array.remove((Integer) last);
          } else if (parent instanceof MutableTomlArray array && value != null) {
            array.set((Integer) last, TomlValue.parse(value.toToml()));
          } else if (value == null) {
            ((MutableTomlTable) parent).remove(List.of((String) last));
          } else {
            ((MutableTomlTable) parent)
                .set(List.of((String) last), TomlValue.parse(value.toToml()));
          }
        });
    return this;
  }

  /** Replaces a value that was read from this file. */
  public RunEdits replace(Value old, Value value) {
    return old.equals(value) ? this : set(file.pathOf(old), value);
  }

  /** Adds a {@code [[key]]} table after the others of that name. */
  public RunEdits append(String key, Table table) {
    changes.add(
        root -> {
          MutableTomlTable added = MutableTomlTable.create();
          table
              .entries()
              .forEach((name, value) -> added.set(List.of(name), TomlValue.parse(value.toToml())));
          root.getOrCreateArray(key).add(added);
        });
    return this;
  }

  /**
   * Rewrites paths for a run that will stand in {@code folder}, after the files it names have moved
   * as {@code moved} says. Absolute paths stay absolute.
   */
  public RunEdits relocate(Path folder, UnaryOperator<Path> moved) {
    for (Text path : file.paths()) {
      Path target = moved.apply(file.resolve(path));
      if (!folder.resolve(path.value()).normalize().equals(target)) {
        boolean absolute = Path.of(path.value()).isAbsolute();
        replace(path, absolute ? new Text(target.toString()) : pathFrom(folder, target));
      }
    }
    return this;
  }

  public RunEdits renameKernel(String oldName, String newName) {
    stepsOf(oldName).forEach(step -> replace(step.kernel(), new Text(newName)));
    return this;
  }

  public RunEdits renameParameter(String kernel, String oldName, String newName) {
    for (Run.Step step : stepsOf(kernel)) {
      if (step.args() instanceof Table args && args.get(oldName) != null) {
        List<Object> path = file.pathOf(Objects.requireNonNull(args.get(oldName)));
        TomlValue value = TomlValue.parse(Objects.requireNonNull(args.get(oldName)).toToml());
        changes.add(
            root ->
                ((MutableTomlTable) parentOf(root, path))
                    .insertAfter(List.of(oldName), newName, value));
        set(path, null);
      }
    }
    return this;
  }

  /**
   * The text with every change made.
   *
   * @throws IllegalArgumentException if there are changes and the file is not valid TOML
   */
  public String text() {
    String text = file.source().text();
    return changes.isEmpty()
        ? text
        : TomlEdits.apply(text, root -> changes.forEach(change -> change.accept(root)));
  }

  private List<Run.Step> stepsOf(String kernel) {
    return file.run().steps().stream()
        .filter(step -> step.kernel().value().equals(kernel))
        .toList();
  }

  private static Object parentOf(MutableTomlTable root, List<?> path) {
    Object parent = root;
    for (Object key : path.subList(0, path.size() - 1)) {
      if (parent instanceof MutableTomlArray array) {
        parent = array.get((Integer) key);
      } else {
        MutableTomlTable table = (MutableTomlTable) parent;
        Object child = table.get(List.of((String) key));
        parent = child != null ? child : table.getOrCreateTable(List.of((String) key));
      }
    }
    return parent;
  }
}
