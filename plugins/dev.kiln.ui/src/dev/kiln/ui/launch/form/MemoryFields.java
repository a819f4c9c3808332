package dev.kiln.ui.launch.form;

import dev.kiln.project.runfile.RunEdits;
import dev.kiln.project.runfile.Value;
import dev.kiln.project.runfile.Value.Table;
import dev.kiln.run.data.ElementType;
import dev.kiln.run.data.ImageFormat;
import dev.kiln.run.signature.DefaultRuns;
import dev.kiln.run.signature.Parameter;
import dev.kiln.run.signature.Signature;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** A buffer's or an image's row: where its data comes from, its size, and where it is saved. */
final class MemoryFields {
  private static final Value NULL = Table.empty().with("null", new Value.Flag(true));

  private final Draft draft;
  private final Signature kernel;
  private final Parameter parameter;
  private final String name;
  private final boolean isImage;

  MemoryFields(Draft draft, Signature kernel, Parameter parameter) {
    this.draft = draft;
    this.kernel = kernel;
    this.parameter = parameter;
    this.name = parameter.name();
    this.isImage = parameter.kind() == Parameter.Kind.IMAGE;
  }

  void create(Composite cell) {
    ElementType element = parameter.element();
    boolean isStruct = element != null && element.hasFields();
    DataSource source = DataSource.of(memory());
    List<DataSource> sources =
        Arrays.stream(DataSource.values())
            .filter(each -> each != DataSource.FIELDS || isStruct || each == source)
            .toList();
    List<String> labels = new ArrayList<>(sources.stream().map(DataSource::label).toList());
    List<Value> others = new ArrayList<>();
    if (!isImage) {
      labels.add("Null");
      others.add(NULL);
    }
    for (Parameter earlier :
        kernel.parameters().subList(0, kernel.parameters().indexOf(parameter))) {
      if (earlier.kind() == parameter.kind()
          && argumentOf(earlier) instanceof Value.Text shared
          && !others.contains(shared)) {
        labels.add("Same as " + earlier.name());
        others.add(shared);
      }
    }
    int other = others.indexOf(argumentOf(parameter));
    boolean isOwn = other < 0 && argumentOf(parameter) instanceof Value.Text;
    Fields.line(
        cell,
        line -> {
          Combo choice =
              Fields.choice(
                  line,
                  name + " data",
                  labels,
                  isOwn ? sources.indexOf(source) : other < 0 ? -1 : sources.size() + other,
                  index -> {
                    if (index < sources.size()) {
                      own(sources.get(index), isOwn);
                    } else {
                      share(others.get(index - sources.size()));
                    }
                    draft.redisplay();
                  });
          GridDataFactory.swtDefaults().hint(130, SWT.DEFAULT).applyTo(choice);
          if (isOwn) {
            createData(line, source);
          }
        });
    if (isOwn && source == DataSource.FIELDS && element != null) {
      ValueFields.create(cell, draft, name, place("fields"), element);
    }
    if (isOwn) {
      createShape(cell, source);
    }
  }

  private void createData(Composite line, DataSource source) {
    List<Object> path = place(source.key());
    switch (source) {
      case POISON -> Fields.label(line, "to show what is never written");
      case FILL, EXPRESSION ->
          Fields.value(line, name, draft, path, source == DataSource.FILL ? "0" : "such as i % 7");
      case VALUES ->
          Fields.text(
              line,
              name,
              Spelling.items(Objects.requireNonNull(draft.get(path))),
              "1, 2, 3 or [1, 2], [3, 4]",
              text -> draft.set(path, Spelling.list(text)));
      case UNIFORM, NORMAL -> {
        boolean normal = source == DataSource.NORMAL;
        Fields.label(line, normal ? "Mean, σ:" : "From, to:");
        Fields.value(line, name, draft, Fields.path(path, normal ? "normal" : "uniform"), "0, 1");
        Fields.label(line, "Seed:");
        Fields.value(line, name + " seed", draft, Fields.path(path, "seed"), "");
      }
      case FILE -> {
        Text file = Fields.string(line, name, draft, path, ".npy, .csv, .raw, .png or .jpg");
        Fields.button(line, SWT.PUSH, "Browse…", button -> browse(file));
      }
      case FIELDS -> {}
    }
  }

  private void createShape(Composite cell, DataSource source) {
    List<String> followers = FileSizes.followers(draft, Spelling.of(argumentOf(parameter)));
    String hint =
        !followers.isEmpty()
            ? "from the file; sets " + String.join(", ", followers)
            : source.givesSize() ? "from the data" : "";
    Fields.line(
        cell,
        line -> {
          Fields.label(line, isImage ? "Size:" : "Count:");
          Fields.value(
              line,
              name + (isImage ? " size" : " count"),
              draft,
              place(isImage ? "size" : "count"),
              hint);
          if (isImage && Objects.requireNonNull(parameter.imageShape()).isArray()) {
            Fields.label(line, "Layers:");
            Fields.value(line, name + " layers", draft, place("layers"), hint);
          } else if (!isImage && (parameter.element() == null || memory().get("type") != null)) {
            Fields.label(line, "Type:");
            Fields.string(line, name + " type", draft, place("type"), "such as float4");
          }
          if (parameter.isWritable()) {
            Fields.label(line, "Save to:");
            Fields.string(line, name + " save", draft, place("save"), "no file");
          }
        });
    if (isImage) {
      Fields.line(cell, this::createFormat);
    }
  }

  private void createFormat(Composite line) {
    Fields.label(line, "Format:");
    List<String> now = List.of(Spelling.of(memory().get("format")).split("/", -1));
    String[] chosen = {
      now.get(0), now.size() == 2 ? now.get(1) : ImageFormat.DEFAULT.type().name()
    };
    List<String> orders =
        Stream.concat(
                Stream.of("automatic"), Arrays.stream(ImageFormat.Order.values()).map(Enum::name))
            .toList();
    List<String> types = Arrays.stream(ImageFormat.Type.values()).map(Enum::name).toList();
    Runnable store =
        () -> {
          draft.set(
              place("format"),
              orders.indexOf(chosen[0]) > 0 ? new Value.Text(String.join("/", chosen)) : null);
          draft.redisplay();
        };
    Fields.choice(
        line,
        name + " order",
        orders,
        chosen[0].isEmpty() ? 0 : orders.indexOf(chosen[0]),
        index -> {
          chosen[0] = orders.get(index);
          store.run();
        });
    if (!chosen[0].isEmpty()) {
      Fields.choice(
          line,
          name + " channel type",
          types,
          types.indexOf(chosen[1]),
          index -> {
            chosen[1] = types.get(index);
            store.run();
          });
    }
  }

  /** Gives the parameter memory of its own, with the size of a new one if it needs a size. */
  private void own(DataSource source, boolean isOwn) {
    if (!isOwn) {
      draft.set(draft.inStep("args", name), null);
      draft.adapt();
    }
    if (!(argumentOf(parameter) instanceof Value.Text own) || DataSource.of(memory()) == source) {
      return;
    }
    // Constant memory holds tables and weights, whose size is not that of the launch.
    if (source == DataSource.FILE && !parameter.spelling().contains("constant ")) {
      FileSizes.follow(draft, own.value(), memory());
    } else if (DataSource.of(memory()) == DataSource.FILE) {
      FileSizes.release(draft, own.value());
    }
    String sizeKey = isImage ? "size" : "count";
    Table memory = source.replaceIn(memory());
    if (source == DataSource.FILE) {
      memory = memory.with(sizeKey, null).with("layers", null).with("format", null);
    } else if (source == DataSource.VALUES && !isImage) {
      memory = memory.with(sizeKey, null);
    } else if (memory.get(sizeKey) == null && memory.get("like") == null) {
      Table usual = defaultMemory();
      memory = memory.with(sizeKey, usual.get(sizeKey)).with("layers", usual.get("layers"));
    }
    draft.set(place(), memory);
  }

  private Table defaultMemory() {
    Table document = draft.run().orElseThrow().document().with(draft.inStep("args", name), null);
    Table adapted = DefaultRuns.adapt(document, draft.step(), kernel);
    Value made = ((Table) adapted.list("step").get(draft.step())).table("args").get(name);
    return adapted.table(section()).table(Spelling.of(made));
  }

  /** Passes null or another parameter's memory, and drops memory that nothing else is passed. */
  private void share(Value argument) {
    Value old = argumentOf(parameter);
    draft.set(draft.inStep("args", name), argument);
    if (old instanceof Value.Text unused
        && draft.steps().size() == 1
        && kernel.parameters().stream().noneMatch(each -> unused.equals(argumentOf(each)))) {
      FileSizes.release(draft, unused.value());
      draft.set(List.of(section(), unused.value()), null);
    }
  }

  private void browse(Text file) {
    Path folder = draft.settings().location().orElseThrow().resolveSibling("");
    FileDialog dialog = new FileDialog(file.getShell(), SWT.OPEN);
    dialog.setText("Data for " + name);
    dialog.setFilterNames(new String[] {"Data files", "All files"});
    dialog.setFilterExtensions(
        new String[] {
          "*.npy;*.csv;*.tsv;*.txt;*.raw;*.bin;*.dat;*.png;*.jpg;*.jpeg;*.PNG;*.JPG", "*"
        });
    dialog.setFilterPath(folder.toString());
    String chosen = dialog.open();
    if (chosen != null) {
      file.setText(RunEdits.pathFrom(folder, Path.of(chosen)).value());
    }
  }

  private @Nullable Value argumentOf(Parameter of) {
    return draft.get(draft.inStep("args", of.name()));
  }

  private String section() {
    return isImage ? "images" : "buffers";
  }

  private List<Object> place(Object... keys) {
    String memory = argumentOf(parameter) instanceof Value.Text text ? text.value() : "";
    return Fields.path(List.of(section(), memory), keys);
  }

  private Table memory() {
    return draft.get(place()) instanceof Table table ? table : Table.empty();
  }
}
