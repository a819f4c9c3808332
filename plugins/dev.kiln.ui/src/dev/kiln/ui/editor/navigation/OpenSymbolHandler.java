package dev.kiln.ui.editor.navigation;

import dev.kiln.assist.navigation.ProjectSymbols;
import dev.kiln.assist.reading.OutlineItem;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.targets.Target;
import dev.kiln.project.KilnToml;
import dev.kiln.ui.Editors;
import dev.kiln.ui.editor.NameLooks;
import dev.kiln.ui.editor.OpenClEditor;
import dev.kiln.ui.editor.popups.Chooser;
import dev.kiln.workspace.LiveChecks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;

/** Open Symbol: all that the OpenCL projects, and the active editor's folder, declare. */
public final class OpenSymbolHandler extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    Shell shell = HandlerUtil.getActiveWorkbenchWindow(event).getShell();
    Display display = shell.getDisplay();
    Path edited =
        HandlerUtil.getActiveEditor(event) instanceof OpenClEditor editor ? editor.path() : null;
    ICoreRunnable search =
        monitor -> {
          try {
            List<Chooser.Choice> choices = choicesIn(folders(edited), monitor::isCanceled);
            display.asyncExec(() -> Chooser.show(shell, "Open OpenCL Symbol", choices));
          } catch (CancellationException e) {
            monitor.setCanceled(true);
          }
        };
    Job.create("Listing OpenCL symbols", search).schedule();
    return null;
  }

  private static List<Path> folders(@Nullable Path edited) {
    List<Path> folders = new ArrayList<>(ProjectFolders.all());
    if (edited != null && folders.stream().noneMatch(edited::startsWith)) {
      Optional<KilnToml> configuration =
          LiveChecks.shared().checker().finder().configurationOf(edited);
      folders.add(configuration.map(toml -> toml.file().path()).orElse(edited).resolveSibling(""));
    }
    return folders;
  }

  private static List<Chooser.Choice> choicesIn(List<Path> folders, Cancellation cancellation) {
    LiveChecks checks = LiveChecks.shared();
    List<Chooser.Choice> choices = new ArrayList<>();
    for (Path folder : folders) {
      Target target = checks.targetOf(folder.resolve(IProjectDescription.DESCRIPTION_FILE_NAME));
      for (OutlineItem item :
          ProjectSymbols.under(checks.checker(), folder, "", target, cancellation)) {
        Span name = item.nameSpan();
        String place = folder.resolveSibling("").relativize(name.path()) + ":" + name.line();
        choices.add(
            new Chooser.Choice(
                item.name(), place, NameLooks.iconOf(item.kind()), () -> Editors.open(name)));
      }
    }
    choices.sort(Comparator.comparing(Chooser.Choice::name, String.CASE_INSENSITIVE_ORDER));
    return choices;
  }
}
