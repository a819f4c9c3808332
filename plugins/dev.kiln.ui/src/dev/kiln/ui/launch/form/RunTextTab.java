package dev.kiln.ui.launch.form;

import dev.kiln.project.runfile.RunFile;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** The held run as text, for what the form has no field for. */
final class RunTextTab extends DraftTab {
  RunTextTab(Draft draft) {
    super(draft, "Run Text", "run-file");
  }

  @Override
  void createBody(Composite parent) {
    RunFile run = draft.run().orElse(null);
    if (run == null) {
      Fields.note(
          parent,
          draft.settings().pointsAtRunFile()
              ? "The run file holds the run."
              : "Choose a kernel first.");
      return;
    }
    Fields.note(
        parent,
        "The same run, as a run file. Add further steps, loops, expectations and values to tune here.");
    Text text =
        Fields.named(
            new Text(parent, SWT.BORDER | SWT.MULTI | SWT.H_SCROLL | SWT.V_SCROLL), "Run text");
    text.setFont(JFaceResources.getTextFont());
    text.setText(run.source().text());
    text.addModifyListener(event -> draft.setText(text.getText().replace("\r\n", "\n")));
    GridDataFactory.fillDefaults().grab(true, true).hint(300, 150).applyTo(text);
  }
}
