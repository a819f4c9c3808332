package dev.kiln.ui.tests.editor;

import static dev.kiln.ui.tests.Events.eventually;
import static dev.kiln.ui.tests.Events.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.ui.Icons;
import dev.kiln.ui.editor.KernelReference;
import dev.kiln.ui.editor.navigation.ReferencesPage;
import dev.kiln.ui.tests.Keyboard;
import dev.kiln.ui.tests.Widgets;
import java.util.Objects;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.search.ui.NewSearchUI;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.texteditor.ITextEditorActionDefinitionIds;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;
import org.junit.jupiter.api.Test;

class NavigationTest extends EditorCase {
  private static final String SOURCE =
      """
      typedef struct { int mass; } Body;
      int twice(int x) { return 2 * x; }
      kernel void advance(global int *o) { o[0] = ‸twice(1); }
      """;

  @Test
  void theOutlineMarksKernelsAndFollowsTheText() throws Exception {
    page.showView(IPageLayout.ID_OUTLINE);
    open(SOURCE);
    IContentOutlinePage outline =
        Objects.requireNonNull(editor().getAdapter(IContentOutlinePage.class));
    Tree tree = (Tree) outline.getControl();
    eventually(
        () ->
            assertThat(tree.getItems())
                .extracting(item -> item.getText().split(" ", 2)[0])
                .endsWith("twice", "advance"));
    assertThat(tree.getItem(tree.getItemCount() - 1).getImage()).isEqualTo(Icons.image("kernel"));

    KernelReference kernel =
        new KernelReference(project.getFile("test.cl").getLocation().toPath(), "advance");
    assertThat(Adapters.adapt(editor(), KernelReference.class)).isEqualTo(kernel);
    eventually(
        () ->
            assertThat(
                    Adapters.adapt(
                        ((IStructuredSelection) outline.getSelection()).getFirstElement(),
                        KernelReference.class))
                .isEqualTo(kernel));

    Keyboard.press("M1+HOME");
    Keyboard.type("constant int first = 1;");
    eventually(() -> assertThat(tree.getItem(0).getText()).startsWith("first"));
    tree.setSelection(tree.getItem(0));
    tree.notifyListeners(SWT.Selection, new Event());
    assertThat(widget().getSelectionText()).isEqualTo("first");
  }

  @Test
  void theQuickOutlineNarrowsAndJumps() throws Exception {
    open(SOURCE);
    Keyboard.press("M1+O");
    waitUntil("it opens", () -> Display.getCurrent().getFocusControl() instanceof Text);
    Keyboard.type("mas\n");
    eventually(() -> assertThat(widget().getSelectionText()).isEqualTo("mass"));
  }

  @Test
  void aLinkLeadsToTheDeclaration() throws Exception {
    open(SOURCE);
    run(ITextEditorActionDefinitionIds.OPEN_HYPERLINK);
    eventually(() -> assertThat(widget().getSelection().x).isEqualTo(text().indexOf("twice")));
  }

  @Test
  void referencesAcrossFilesFillTheSearchView() throws Exception {
    write("shared.h", "int twice(int x) { return 2 * x; }\n");
    write("other.cl", "#include \"shared.h\"\nint g(void) { return twice(3); }\n");
    open("#include \"shared.h\"\nint f(void) { return ‸twice(1); }\n");
    Keyboard.press("M1+M2+G");
    waitUntil("the Search view opens", () -> NewSearchUI.getSearchResultView() != null);
    ReferencesPage results = (ReferencesPage) NewSearchUI.getSearchResultView().getActivePage();
    eventually(() -> assertThat(results.getLabel()).isEqualTo("'twice': 3 references"));
    eventually(
        () ->
            assertThat(Widgets.under(results.getControl(), Tree.class).get(0).getItems())
                .hasSize(3));
    results.gotoNextMatch();
    eventually(() -> assertThat(page.getActiveEditor().getTitle()).isEqualTo("other.cl"));
    page.hideView(NewSearchUI.getSearchResultView());
  }

  @Test
  void openSymbolFindsAnotherFilesKernel() throws Exception {
    write("other.cl", "kernel void faraway(void) {}\n");
    open(SOURCE);
    Keyboard.press("M1+M2+T");
    waitUntil("it opens", () -> Display.getCurrent().getFocusControl() instanceof Text);
    Keyboard.type("fara\n");
    eventually(() -> assertThat(page.getActiveEditor().getTitle()).isEqualTo("other.cl"));
  }
}
