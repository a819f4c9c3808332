package dev.kiln.ui.launch;

import dev.kiln.lang.source.Span;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.PlacedDeclaration;
import dev.kiln.project.CheckedFile;
import dev.kiln.ui.editor.OpenClEditor;
import dev.kiln.ui.runfile.RunFileEditor;
import dev.kiln.workspace.launch.LaunchMode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.codemining.AbstractCodeMiningProvider;
import org.eclipse.jface.text.codemining.ICodeMining;
import org.eclipse.jface.text.codemining.LineHeaderCodeMining;
import org.eclipse.ui.texteditor.ITextEditor;
import org.jspecify.annotations.Nullable;

/** The links above each kernel, and at the top of a run file. */
public final class RunLinks extends AbstractCodeMiningProvider {
  @Override
  public CompletableFuture<List<? extends ICodeMining>> provideCodeMinings(
      ITextViewer viewer, IProgressMonitor monitor) {
    if (getAdapter(ITextEditor.class) instanceof RunFileEditor editor) {
      return CompletableFuture.completedFuture(
          KernelShortcut.pathOf(editor.getEditorInput())
              .filter(file -> viewer.getDocument().getLength() > 0)
              .map(file -> launches(new Position(0, 1), file, null))
              .orElse(List.of()));
    }
    if (!(getAdapter(ITextEditor.class) instanceof OpenClEditor editor)) {
      return CompletableFuture.completedFuture(List.of());
    }
    return CompletableFuture.supplyAsync(
        () -> editor.awaitChecked().map(this::linksIn).orElse(List.of()));
  }

  private List<ICodeMining> linksIn(CheckedFile checked) {
    List<ICodeMining> links = new ArrayList<>();
    Set<Integer> lines = new HashSet<>();
    Path file = checked.path();
    for (PlacedDeclaration placed : checked.analysis().declarationsIn(file)) {
      Decl.Function function = placed.bound().definition();
      if (function == null || !function.symbol().isKernel()) {
        continue;
      }
      String kernel = function.symbol().name();
      Span span = placed.span(function);
      Position at = new Position(span.start(), 1);
      if (!span.path().equals(file)) {
        continue;
      } else if (!lines.add(span.line())) {
        // One macro can define several kernels.
        links.add(
            link(at, "Run " + kernel, () -> LaunchCommands.launch(file, kernel, LaunchMode.RUN)));
        continue;
      }
      links.addAll(launches(at, file, kernel));
      links.add(
          link(
              at,
              "Arguments…",
              () ->
                  LaunchCommands.withConfiguration(
                      file, kernel, LaunchCommands::configureArguments)));
    }
    return links;
  }

  private List<ICodeMining> launches(Position at, Path file, @Nullable String kernel) {
    return List.of(
        link(at, "Run", () -> LaunchCommands.launch(file, kernel, LaunchMode.RUN)),
        link(
            at, "Check with Oclgrind", () -> LaunchCommands.launch(file, kernel, LaunchMode.CHECK)),
        link(at, "Tune", () -> LaunchCommands.launch(file, kernel, LaunchMode.TUNE)));
  }

  private ICodeMining link(Position at, String label, Runnable action) {
    try {
      LineHeaderCodeMining link =
          new LineHeaderCodeMining(
              new Position(at.offset, at.length), this, click -> action.run()) {};
      link.setLabel(label);
      return link;
    } catch (BadLocationException neverForAPosition) {
      throw new IllegalStateException(neverForAPosition);
    }
  }
}
