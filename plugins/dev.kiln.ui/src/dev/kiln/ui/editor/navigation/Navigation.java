package dev.kiln.ui.editor.navigation;

import dev.kiln.assist.navigation.Declarations;
import dev.kiln.assist.reading.Outline;
import dev.kiln.lang.source.Span;
import dev.kiln.project.CheckedFile;
import dev.kiln.ui.Editors;
import dev.kiln.ui.editor.OpenClEditor;
import dev.kiln.ui.editor.outline.OutlinePage;
import dev.kiln.ui.editor.popups.Chooser;
import java.util.stream.Stream;

/** The commands that take the user somewhere. */
public final class Navigation {
  private Navigation() {}

  public static void openDeclaration(OpenClEditor editor, int offset) {
    editor.ask(
        checked ->
            Declarations.at(checked, offset).flatMap(link -> link.targets().stream().findFirst()),
        target ->
            target.ifPresentOrElse(
                span -> follow(editor, span),
                () -> editor.tell("There is no declaration to open here.")));
  }

  /** A header is then checked inside the program that led to it. */
  private static void follow(OpenClEditor from, Span target) {
    if (target.path().equals(from.path())) {
      from.selectAndReveal(target.start(), target.length());
      return;
    }
    from.getSite().getPage().getNavigationHistory().markLocation(from);
    CheckedFile checked = from.checked();
    if (Editors.open(target).orElse(null) instanceof OpenClEditor opened && checked != null) {
      opened.checkInside(checked.program());
    }
  }

  public static void quickOutline(OpenClEditor editor) {
    editor.ask(
        checked ->
            Outline.of(checked).stream()
                .flatMap(item -> Stream.concat(Stream.of(item), item.children().stream()))
                .map(OutlinePage::choiceOf)
                .toList(),
        choices ->
            Chooser.show(editor.getSite().getShell(), "Outline of " + editor.getTitle(), choices));
  }
}
