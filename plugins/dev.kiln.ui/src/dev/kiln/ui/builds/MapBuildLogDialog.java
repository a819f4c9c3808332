package dev.kiln.ui.builds;

import dev.kiln.build.DriverInput;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.Span;
import dev.kiln.project.FileChecker;
import dev.kiln.ui.Background;
import dev.kiln.ui.Editors;
import dev.kiln.ui.views.ViewActions;
import dev.kiln.workspace.LiveChecks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.viewers.AbstractTreeViewer;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** Takes a log that was made elsewhere and lists its messages at their real places. Modeless. */
final class MapBuildLogDialog extends Dialog {
  private record Row(Span span, String message, List<Row> notes) {
    static Row of(Diagnostic diagnostic) {
      return new Row(
          diagnostic.span(),
          diagnostic.severity().label() + ": " + diagnostic.message(),
          diagnostic.notes().stream()
              .map(note -> new Row(note.span(), note.message(), List.of()))
              .toList());
    }

    String label() {
      return span.path().getFileName() + ":" + span.line() + ": " + message;
    }
  }

  private record Answer(List<Row> rows, String remark) {}

  private final Path file;
  private TreeViewer results;
  private Label remark;

  MapBuildLogDialog(Shell parent, Path file) {
    super(parent);
    this.file = file;
    setShellStyle(SWT.SHELL_TRIM | SWT.MODELESS);
    setBlockOnOpen(false);
  }

  @Override
  protected void configureShell(Shell shell) {
    super.configureShell(shell);
    shell.setText("Map Build Log");
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    Composite area = (Composite) super.createDialogArea(parent);
    String name = String.valueOf(file.getFileName()).replace("&", "&&");
    new Label(area, SWT.NONE).setText("&Paste a build log of " + name + ":");
    Text log = new Text(area, SWT.MULTI | SWT.BORDER | SWT.V_SCROLL | SWT.H_SCROLL);
    log.setFont(JFaceResources.getTextFont());
    GridDataFactory.fillDefaults().grab(true, true).hint(720, 180).applyTo(log);
    remark = new Label(area, SWT.NONE);
    GridDataFactory.fillDefaults().applyTo(remark);
    results = new TreeViewer(area, SWT.BORDER);
    GridDataFactory.fillDefaults().grab(true, true).hint(720, 160).applyTo(results.getControl());
    results.setContentProvider(ViewActions.treeOf(Row.class, Row::notes));
    results.setLabelProvider(LabelProvider.createTextProvider(row -> ((Row) row).label()));
    results.setAutoExpandLevel(AbstractTreeViewer.ALL_LEVELS);
    results.addOpenListener(
        event -> {
          if (results.getStructuredSelection().getFirstElement() instanceof Row row) {
            Editors.open(row.span());
          }
        });
    Background background = new Background(area, "Mapping a build log");
    log.addModifyListener(
        event -> {
          String text = log.getText();
          background.request(cancellation -> map(text), this::show);
        });
    return area;
  }

  @Override
  protected void createButtonsForButtonBar(Composite parent) {
    createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CLOSE_LABEL, false);
  }

  private Answer map(String log) {
    FileChecker checker = LiveChecks.shared().checker();
    try {
      DriverInput input =
          DriverInput.read(
              checker.finder().using(file).get(0), checker.finder(), checker.sources());
      List<Row> rows = input.mapper().map(log).diagnostics().stream().map(Row::of).toList();
      return new Answer(
          rows,
          rows.isEmpty()
              ? "The log holds no error or warning in a form that Kiln knows."
              : "Double-click a message to go there.");
    } catch (IOException e) {
      return new Answer(List.of(), "The sources cannot be read: " + e.getMessage());
    }
  }

  private void show(Answer answer) {
    remark.setText(answer.remark());
    results.setInput(answer.rows());
  }
}
