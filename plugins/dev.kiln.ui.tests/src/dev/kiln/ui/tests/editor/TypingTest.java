package dev.kiln.ui.tests.editor;

import static dev.kiln.ui.tests.Events.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.ui.tests.Keyboard;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.texteditor.ITextEditorActionConstants;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class TypingTest extends EditorCase {
  static Stream<Arguments> typing() {
    return Stream.of(
        Arguments.of("‸", "f(a[", "f(a[‸])"),
        Arguments.of("‸", "f(a[i], \"x\");", "f(a[i], \"x\");‸"),
        Arguments.of("‸", "(\b", "‸"),
        Arguments.of("‸x", "(", "(‸x"),
        Arguments.of("// ‸", "it's (", "// it's (‸"),
        Arguments.of("‸", "\"\\\"\"", "\"\\\"\"‸"),
        Arguments.of("void f() ‸", "{\n", "void f() {\n\t‸\n}"),
        Arguments.of("void f() {‸\n  a;\n}", "\n", "void f() {\n  ‸\n  a;\n}"),
        Arguments.of("void f() {‸\r\n  a;\r\n}", "\n", "void f() {\r\n  ‸\r\n  a;\r\n}"),
        Arguments.of("void f() {\n  ‸\n}", "if (a)\nb;\n", "void f() {\n  if (a)\n    b;\n  ‸\n}"),
        Arguments.of(
            "void f() {\n  ‸\n}", "if (a)\n{\n", "void f() {\n  if (a)\n  {\n    ‸\n  }\n}"),
        Arguments.of("void f() {\n  g(1,‸\n}", "\n2);\n", "void f() {\n  g(1,\n    2);\n  ‸\n}"),
        Arguments.of(
            "void f(int a,\n       int b) {\n  a;‸",
            "\n}",
            "void f(int a,\n       int b) {\n  a;\n}‸"),
        Arguments.of("void f() {\n  case 1:‸\n}", "\n", "void f() {\n  case 1:\n    ‸\n}"),
        Arguments.of("‸", "/**\nA\n", "/**\n * A\n * ‸\n */"));
  }

  @ParameterizedTest(name = "typing {index}")
  @MethodSource("typing")
  void closesAndIndents(String before, String keys, String after) throws Exception {
    open(before);
    Keyboard.type(keys);
    assertThat(textWithCaret()).isEqualTo(after);
  }

  @Test
  void togglesComments() throws Exception {
    open("int a;\n  int b;\nint c;\n");
    editor().selectAndReveal(0, text().indexOf("int c"));
    Keyboard.press("M1+/");
    assertThat(text()).isEqualTo("//int a;\n//  int b;\nint c;\n");
    Keyboard.press("M1+/");
    assertThat(text()).isEqualTo("int a;\n  int b;\nint c;\n");
  }

  @Test
  void findsTheMatchingBracketPastCommentsAndStrings() throws Exception {
    String body = "\n  printf(\"}\"); /* } */".repeat(1000);
    open("void f() {‸" + body + "\n}\n");
    Keyboard.press("M1+M2+P");
    assertThat(textWithCaret()).endsWith("\n}‸\n");
    Keyboard.press("M1+M2+P");
    assertThat(textWithCaret()).startsWith("void f() {‸");
  }

  @Test
  void formatsAsOneUndo() throws Exception {
    String untidy = "void f(int a) {\n  a=1;a =2;\n      a= 3;\n}\n";
    open(untidy);
    Keyboard.press("M1+M2+F");
    eventually(
        () -> assertThat(text()).isEqualTo("void f(int a) {\n  a = 1;\n  a = 2;\n  a = 3;\n}\n"));
    Keyboard.press("M1+Z");
    assertThat(text()).isEqualTo(untidy);
  }

  @Test
  void undoesAndRedoesTypingWithoutBuildingADialog() throws Exception {
    open("‸");
    Keyboard.type("abc");
    List<Widget> windows = new ArrayList<>();
    Listener made =
        event -> {
          if (event.widget instanceof Shell) {
            windows.add(event.widget);
          }
        };
    widget().getDisplay().addFilter(SWT.Dispose, made);
    try {
      Keyboard.press("M1+Z");
      eventually(() -> assertThat(text()).isEmpty());
      assertThat(editor().getAction(ITextEditorActionConstants.REDO).getText()).contains("Typing");
      Keyboard.press("M1+M2+Z");
      eventually(() -> assertThat(text()).isEqualTo("abc"));
    } finally {
      widget().getDisplay().removeFilter(SWT.Dispose, made);
    }
    assertThat(windows).isEmpty();
  }

  @Test
  void formatsOnlyTheSelection() throws Exception {
    open("void f(int a) {\n  a=1;\n  a=2;\n}\n");
    editor().selectAndReveal(text().indexOf("a=2"), 4);
    Keyboard.press("M1+M2+F");
    eventually(() -> assertThat(text()).isEqualTo("void f(int a) {\n  a=1;\n  a = 2;\n}\n"));
  }
}
