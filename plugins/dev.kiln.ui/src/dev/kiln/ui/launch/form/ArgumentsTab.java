package dev.kiln.ui.launch.form;

import dev.kiln.project.runfile.Value;
import dev.kiln.run.signature.Parameter;
import dev.kiln.run.signature.Signature;
import java.util.List;
import java.util.Objects;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A row for each of the kernel's parameters. */
final class ArgumentsTab extends DraftTab {

  ArgumentsTab(Draft draft) {
    super(draft, "Arguments", "parameter");
  }

  /** A build option or the run's text may have changed the signature. */
  @Override
  public void activated(ILaunchConfigurationWorkingCopy configuration) {
    draft.adapt();
    super.activated(configuration);
  }

  @Override
  void createBody(Composite parent) {
    createStepChoice(parent);
    Signature kernel = draft.kernel().orElse(null);
    if (kernel == null || kernel.parameters().isEmpty()) {
      Fields.note(
          parent,
          draft.settings().pointsAtRunFile()
              ? "The run file gives the arguments."
              : kernel == null ? whyNoKernel() : kernel.name() + " has no parameters.");
      return;
    } else if (!(draft.get(draft.inStep("args")) instanceof Value.Table)) {
      Fields.note(parent, "Mend the run's text first.");
      return;
    }
    Composite rows = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(12, 4).applyTo(rows);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(rows);
    for (Parameter parameter : kernel.parameters()) {
      createRow(rows, kernel, parameter);
      GridDataFactory.fillDefaults()
          .span(2, 1)
          .applyTo(new Label(rows, SWT.SEPARATOR | SWT.HORIZONTAL));
    }
    Fields.note(
        parent,
        "A number may be an OpenCL C expression, with the params and such as a.count or src.width."
            + " In a buffer's or image's data, i is the element's index. Commas separate a vector's lanes.");
  }

  private void createRow(Composite rows, Signature kernel, Parameter parameter) {
    Composite title = Fields.column(rows, 0);
    GridDataFactory.fillDefaults().applyTo(title);
    Fields.label(title, parameter.name())
        .setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT));
    Fields.label(title, parameter.spelling());
    Composite cell = Fields.column(rows, 3);
    List<Object> path = draft.inStep("args", parameter.name());
    switch (parameter.kind()) {
      case VALUE ->
          ValueFields.create(
              cell, draft, parameter.name(), path, Objects.requireNonNull(parameter.element()));
      case BUFFER, IMAGE -> new MemoryFields(draft, kernel, parameter).create(cell);
      case LOCAL ->
          Fields.line(
              cell,
              line -> {
                Fields.label(line, "Elements for each work-group:");
                Fields.value(line, parameter.name(), draft, Fields.path(path, "local"), "");
              });
      case SAMPLER ->
          SamplerFields.create(cell, draft, parameter.name(), Fields.path(path, "sampler"));
      case UNSUPPORTED -> Fields.label(cell, "A run cannot make an argument of this type.");
    }
  }

  private String whyNoKernel() {
    return draft.run().isEmpty() || draft.isEditable()
        ? "Choose a kernel first."
        : "Mend the run's text first.";
  }
}
