package dev.kiln.ui.tests.launch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.ui.editor.AnnotationSync;
import dev.kiln.ui.editor.problems.ProblemAnnotation;
import dev.kiln.ui.launch.KernelShortcut;
import dev.kiln.ui.runfile.RunFileEditor;
import dev.kiln.ui.tests.Events;
import java.util.List;
import org.eclipse.jface.text.IDocument;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.Test;

final class RunFileEditorTest extends LaunchCase {
  private static final String RUN =
      """
      [buffers]
      a = { count = 4, fill = 1 }
      [[step]]
      kernel = "add"
      global = [4]
      args = { a = "a", out = "a", gain = 2 }
      """;

  @Test
  void errorsFollowTypingAndTheKernelAndTheUnsavedTextRuns() throws Exception {
    RunFileEditor editor = (RunFileEditor) IDE.openEditor(page, writeRun(ADD, RUN));
    IDocument document = editor.getDocumentProvider().getDocument(editor.getEditorInput());
    String good = document.get();
    document.set(good.replace("fill", "fil"));
    Events.eventually(() -> assertThat(underlined(editor)).containsExactly("fil"));
    document.set(good.replace("gain = 2", "gain = 5"));
    Events.eventually(() -> assertThat(underlined(editor)).isEmpty());
    assertThat(array(after(() -> new KernelShortcut().launch(editor, "run")), "a").get(0, 0))
        .isEqualTo(6);

    write("test.cl", ADD.replace("void add", "void plus"));
    Events.eventually(() -> assertThat(underlined(editor)).containsExactly("\"add\""));
  }

  private static List<String> underlined(RunFileEditor editor) {
    return AnnotationSync.ofKind(
            editor.getDocumentProvider().getAnnotationModel(editor.getEditorInput()),
            ProblemAnnotation.class)
        .stream()
        .map(problem -> problem.diagnostic().span().text())
        .toList();
  }
}
