package dev.kiln.ui.editor.reading;

import dev.kiln.assist.reading.ParameterHints;
import dev.kiln.ui.editor.OpenClEditor;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.codemining.AbstractCodeMiningProvider;
import org.eclipse.jface.text.codemining.ICodeMining;
import org.eclipse.jface.text.codemining.LineContentCodeMining;
import org.eclipse.ui.texteditor.ITextEditor;

/** Shows the names of parameters in long calls, on and near the screen. */
public final class ParameterNameMinings extends AbstractCodeMiningProvider {
  @Override
  public CompletableFuture<List<? extends ICodeMining>> provideCodeMinings(
      ITextViewer viewer, IProgressMonitor monitor) {
    List<ParameterHints.Hint> hints =
        getAdapter(ITextEditor.class) instanceof OpenClEditor editor
            ? editor.parameterHints()
            : List.of();
    return CompletableFuture.completedFuture(hints.stream().map(NameMining::new).toList());
  }

  private final class NameMining extends LineContentCodeMining {
    NameMining(ParameterHints.Hint hint) {
      super(new Position(hint.offset(), 1), ParameterNameMinings.this);
      setLabel(hint.name() + ": ");
    }
  }
}
