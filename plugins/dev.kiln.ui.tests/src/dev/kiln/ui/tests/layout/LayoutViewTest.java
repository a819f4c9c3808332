package dev.kiln.ui.tests.layout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.ui.Editors;
import dev.kiln.ui.layout.LayoutView;
import dev.kiln.ui.tests.Events;
import dev.kiln.ui.tests.Widgets;
import dev.kiln.ui.tests.WorkbenchCase;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.text.IDocument;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class LayoutViewTest extends WorkbenchCase {
  private static final String SOURCE = "typedef struct { char tag; float3 centre; } Ball;\n";

  @AfterEach
  void closeView() {
    page.hideView(page.findView(LayoutView.ID));
  }

  @Test
  void followsTheEditorAsItIsTypedIn() throws Exception {
    ITextEditor editor = (ITextEditor) Editors.open(write("ball.cl", SOURCE)).orElseThrow();
    LayoutView view = (LayoutView) page.showView(LayoutView.ID);
    Events.eventually(
        () ->
            assertThat(rows())
                .containsExactly("char tag 0 1", "(padding) 1 15", "float3 centre 16 16"));

    IDocument document = editor.getDocumentProvider().getDocument(editor.getEditorInput());
    document.replace(SOURCE.indexOf("char"), "char".length(), "int4");
    Events.eventually(
        () -> assertThat(rows()).containsExactly("int4 tag 0 16", "float3 centre 16 16"));

    page.closeAllEditors(false);
    Events.eventually(
        () -> assertThat(view.getContentDescription()).startsWith("Open an OpenCL file"));
  }

  @Test
  void asksTheDeviceAndCopiesTheHeader() throws Exception {
    Editors.open(write("ball.cl", SOURCE));
    LayoutView view = (LayoutView) page.showView(LayoutView.ID);
    Events.eventually(() -> assertThat(rows()).hasSize(3));

    press(view, "export");
    Events.eventually(() -> assertThat(view.getContentDescription()).contains("on the clipboard"));
    Clipboard clipboard = new Clipboard(Display.getCurrent());
    assertThat((String) clipboard.getContents(TextTransfer.getInstance()))
        .contains("offsetof(Ball, centre) == 16");
    clipboard.dispose();

    press(view, "device");
    Events.eventually(() -> assertThat(view.getContentDescription()).endsWith(" agrees."));
  }

  private static void press(LayoutView view, String button) {
    ((ActionContributionItem)
            view.getViewSite()
                .getActionBars()
                .getToolBarManager()
                .find(LayoutView.ID + "." + button))
        .getAction()
        .run();
  }

  private List<String> rows() {
    return Widgets.under(page.getWorkbenchWindow().getShell(), Tree.class).stream()
        .filter(tree -> tree.getColumnCount() > 1 && tree.getColumn(1).getText().equals("Offset"))
        .flatMap(tree -> Stream.of(tree.getItems()))
        .flatMap(struct -> Stream.of(struct.getItems()))
        .map(row -> row.getText(0) + " " + row.getText(1) + " " + row.getText(2))
        .toList();
  }
}
