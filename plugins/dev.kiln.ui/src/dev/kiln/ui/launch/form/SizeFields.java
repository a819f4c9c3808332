package dev.kiln.ui.launch.form;

import dev.kiln.project.runfile.Value;
import dev.kiln.run.signature.Signature;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** A step's global size, local size and offset, and the params that they may name. */
final class SizeFields {

  private final Draft draft;
  private final int dimensions;

  private SizeFields(Draft draft) {
    this.draft = draft;
    this.dimensions = Math.max(1, Math.min(3, sizes("global").size()));
  }

  static void create(Composite group, Draft draft, Signature kernel) {
    SizeFields fields = new SizeFields(draft);
    Fields.label(group, "Params:").setToolTipText("Named numbers, for sizes and arguments");
    Composite params = Fields.column(group, 3);
    GridLayoutFactory.fillDefaults().numColumns(6).spacing(6, 3).applyTo(params);
    fields.createParams(params);
    fields.createSizes(group, kernel.requiredLocalSize());
  }

  private void createSizes(Composite group, List<Long> required) {
    Fields.label(group, "Dimensions:");
    Fields.line(
        group,
        line -> {
          Fields.choice(
              line,
              "Dimensions",
              List.of("1", "2", "3"),
              dimensions - 1,
              index -> resize(index + 1));
          List<Object> roundUp = draft.inStep("round_up");
          Fields.button(
                  line,
                  SWT.CHECK,
                  "Round global up to a multiple of local",
                  button -> draft.set(roundUp, button.getSelection() ? new Value.Flag(true) : null))
              .setSelection(new Value.Flag(true).equals(draft.get(roundUp)));
        });
    row(group, "Global", "global", List.of("1", "1", "1"));
    row(
        group,
        "Local",
        "local",
        required.isEmpty()
            ? List.of("driver's choice", "driver's choice", "driver's choice")
            : required.stream().map(size -> size + " (required)").toList());
    row(group, "Offset", "offset", List.of("0", "0", "0"));
  }

  private void row(Composite group, String title, String key, List<String> hints) {
    Fields.label(group, title + ":");
    List<Value> sizes = sizes(key);
    List<Text> fields = new ArrayList<>();
    Fields.line(
        group,
        line -> {
          for (int axis = 0; axis < dimensions; axis++) {
            String now = axis < sizes.size() ? Spelling.of(sizes.get(axis)) : "";
            fields.add(
                Fields.text(
                    line,
                    title + " " + "xyz".charAt(axis),
                    now,
                    hints.get(axis),
                    text -> store(key, fields)));
          }
        });
  }

  private void store(String key, List<Text> fields) {
    boolean none =
        !key.equals("global") && fields.stream().allMatch(field -> field.getText().isBlank());
    List<Value> sizes =
        fields.stream()
            .map(field -> Objects.requireNonNullElse(Spelling.parse(field.getText()), neutral(key)))
            .toList();
    draft.set(draft.inStep(key), none ? null : new Value.Items(sizes));
  }

  private void resize(int wanted) {
    for (String key : List.of("global", "local", "offset")) {
      List<Value> old = sizes(key);
      if (!old.isEmpty()) {
        List<Value> sizes =
            IntStream.range(0, wanted)
                .mapToObj(axis -> axis < old.size() ? old.get(axis) : neutral(key))
                .toList();
        draft.set(draft.inStep(key), new Value.Items(sizes));
      }
    }
    draft.redisplay();
  }

  private void createParams(Composite group) {
    if (draft.get(List.of("params")) instanceof Value.Table params) {
      for (String name : params.entries().keySet()) {
        Fields.label(group, name + " =");
        Fields.value(group, "Param " + name, draft, List.of("params", name), "removed");
      }
    }
    GridDataFactory.swtDefaults()
        .span(2, 1)
        .applyTo(Fields.button(group, SWT.PUSH, "Add…", button -> addParam(group)));
  }

  private void addParam(Composite group) {
    InputDialog dialog =
        new InputDialog(
            group.getShell(),
            "Add a Param",
            "Name:",
            "",
            name ->
                name.matches("[A-Za-z_]\\w*") && draft.get(List.of("params", name)) == null
                    ? null
                    : "Give a new name of letters, digits and _.");
    if (dialog.open() == Window.OK) {
      draft.set(List.of("params", dialog.getValue()), new Value.Whole(1));
      draft.redisplay();
    }
  }

  private List<Value> sizes(String key) {
    Value value = draft.get(draft.inStep(key));
    return value == null ? List.of() : value.asList();
  }

  private static Value neutral(String key) {
    return new Value.Whole(key.equals("offset") ? 0 : 1);
  }
}
