package dev.kiln.ui.launch.form;

import dev.kiln.project.runfile.Value;
import dev.kiln.run.data.Column;
import dev.kiln.run.data.ElementType;
import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** The field of a scalar or a vector, or a line for each field of a struct. */
final class ValueFields {
  private ValueFields() {}

  static void create(
      Composite parent, Draft draft, String name, List<Object> path, ElementType type) {
    if (!isByField(draft, path, type)) {
      field(parent, draft, name, path, type);
      return;
    }
    Composite fields = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(3).spacing(8, 3).applyTo(fields);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(fields);
    addMembers(fields, draft, name, "", path, type);
  }

  private static void addMembers(
      Composite fields,
      Draft draft,
      String name,
      String within,
      List<Object> path,
      ElementType type) {
    for (ElementType.Member member : type.members()) {
      String inner = Column.join(within, member.name());
      List<Object> place = Fields.path(path, member.name());
      if (isByField(draft, place, member.type())) {
        addMembers(fields, draft, name, inner, place, member.type());
      } else {
        Fields.label(fields, "." + inner);
        field(fields, draft, Column.join(name, inner), place, member.type()).setMessage("0");
        Fields.label(fields, member.type().name());
      }
    }
  }

  /** A struct that the run's text gives as a list or as one number is edited as that. */
  private static boolean isByField(Draft draft, List<Object> path, ElementType type) {
    Value value = draft.get(path);
    return type.hasFields() && (value == null || value instanceof Value.Table);
  }

  private static Text field(
      Composite parent, Draft draft, String name, List<Object> path, ElementType type) {
    int lanes = type.members().size();
    Text field =
        Fields.value(
            parent, name, draft, path, lanes == 0 ? "" : lanes + " numbers, or one for all");
    field.setToolTipText(
        lanes == 0 ? null : lanes + " numbers with commas between, or one for all");
    return field;
  }
}
