package dev.kiln.ui.tests.editor;

import static dev.kiln.ui.tests.Events.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.ui.tests.Keyboard;
import dev.kiln.ui.tests.Widgets;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.custom.StyledText;
import org.junit.jupiter.api.Test;

class CompletionTest extends EditorCase {
  @Test
  void completesABuiltinAndShowsItsParameters() throws Exception {
    open("kernel void k(global int *o) {\n  o[0] = get_gl‸\n}\n");
    Keyboard.press("M1+SPACE");
    choose("get_global_id");
    assertThat(textWithCaret()).contains("get_global_id(‸)");
    eventually(
        () ->
            assertThat(Widgets.inPopups(StyledText.class))
                .anyMatch(hint -> hint.getText().contains("get_global_id(uint")));
    Keyboard.type("0);");
    assertThat(text()).contains("get_global_id(0);\n");
  }

  @Test
  void offersFieldsAfterADotAndNarrowsAsTheUserTypes() throws Exception {
    open("typedef struct { int mass; int speed; } Body;\nint f(Body b) {\n  return b‸\n}\n");
    Keyboard.type(".");
    eventually(() -> assertThat(Widgets.popupRows()).hasSize(2));
    Keyboard.type("s");
    eventually(
        () -> assertThat(Widgets.popupRows()).singleElement().asString().startsWith("speed"));
    Keyboard.press("CR");
    assertThat(textWithCaret()).contains("b.speed‸");
  }

  @Test
  void aTemplatesPlaceholdersAreEditedTogether() throws Exception {
    open("void f(void) {\n  fo‸\n}\n");
    Keyboard.press("M1+SPACE");
    eventually(() -> assertThat(Widgets.popupRows()).isNotEmpty());
    choose("for  ");
    Keyboard.type("row");
    assertThat(text()).contains("row = 0; row <");
  }

  @Test
  void theHintFollowsTheArgument() throws Exception {
    open("int mix3(int a, int b);\nint f(void) { return mix3(1‸); }\n");
    Keyboard.press("M1+M2+SPACE");
    eventually(() -> assertThat(boldInHint()).containsExactly("int a"));
    Keyboard.type(",");
    eventually(() -> assertThat(boldInHint()).containsExactly("int b"));
    Keyboard.press("ESC");
  }

  private static List<String> boldInHint() {
    return Widgets.inPopups(StyledText.class).stream()
        .flatMap(
            hint ->
                Stream.of(hint.getStyleRanges())
                    .map(range -> hint.getTextRange(range.start, range.length)))
        .toList();
  }
}
