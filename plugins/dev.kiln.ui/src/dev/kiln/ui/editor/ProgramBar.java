package dev.kiln.ui.editor;

import dev.kiln.lang.Program;
import dev.kiln.project.CheckedFile;
import dev.kiln.ui.editor.changes.Changes;
import dev.kiln.ui.editor.popups.Chooser;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Link;

/**
 * Says above a header which program it is checked inside, and lets the user pick another. It also
 * warns of text that could not be decoded, which a save would lose.
 */
final class ProgramBar {
  private final OpenClEditor editor;
  private final Link link;

  ProgramBar(OpenClEditor editor, Composite parent) {
    this.editor = editor;
    link = new Link(parent, SWT.NONE);
    link.setVisible(false);
    GridDataFactory.fillDefaults().indent(8, 3).grab(true, false).exclude(true).applyTo(link);
    link.addListener(SWT.Selection, event -> editor.whenChecked(this::pick));
  }

  void show(CheckedFile checked) {
    int count = checked.programs().size();
    boolean wanted = count > 1 || !checked.program().sources().equals(List.of(checked.path()));
    // A link's text is markup, in which these two characters mean something.
    String name = nameOf(checked.program()).replace("&", "&&").replace("<", "\u2039");
    String text =
        "Checked inside "
            + name
            + (count > 1 ? ", one of " + count + " programs. <a>Choose another</a>" : "");
    if (Changes.isUndecodable(checked.source())) {
      wanted = true;
      text =
          "This file is not UTF-8, and saving it would spoil its \uFFFD marks. First use Edit > Set Encoding.";
    }
    GridData layout = (GridData) link.getLayoutData();
    if (wanted == layout.exclude || (wanted && !text.equals(link.getText()))) {
      link.setText(text);
      link.setVisible(wanted);
      layout.exclude = !wanted;
      link.requestLayout();
    }
  }

  void pick(CheckedFile checked) {
    List<Chooser.Choice> choices =
        checked.programs().stream()
            .map(
                program ->
                    new Chooser.Choice(
                        nameOf(program),
                        detailOf(program, checked.path()),
                        "file",
                        () -> editor.checkInside(program)))
            .toList();
    Chooser.show(link.getShell(), "Check " + checked.path().getFileName() + " inside", choices);
  }

  private static String nameOf(Program program) {
    return program.sources().stream()
        .map(source -> String.valueOf(source.getFileName()))
        .collect(Collectors.joining(" + "));
  }

  private static String detailOf(Program program, Path header) {
    Path folder = header.resolveSibling("").relativize(program.sources().get(0).resolveSibling(""));
    return (folder + " " + (program.defines().isEmpty() ? "" : program.defines())).strip();
  }
}
