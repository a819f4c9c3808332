package dev.kiln.ui.builds;

import dev.kiln.build.DeviceBuild;
import dev.kiln.ui.Icons;
import dev.kiln.workspace.builder.Builds;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.eclipse.ui.console.ConsolePlugin;
import org.eclipse.ui.console.IConsole;
import org.eclipse.ui.console.IConsoleFactory;
import org.eclipse.ui.console.MessageConsole;
import org.eclipse.ui.console.MessageConsoleStream;
import org.jspecify.annotations.Nullable;

/** The drivers' logs, just as they wrote them. */
public final class BuildConsole implements IConsoleFactory {
  public static final String NAME = "OpenCL Build";

  private static final int KEPT_CHARACTERS = 1_000_000;

  private static @Nullable MessageConsole console;

  /** Starts to collect logs, with those of the builds so far. For any thread. */
  public static synchronized IConsole install() {
    if (console == null) {
      console =
          new MessageConsole(
              NAME, NAME, Icons.descriptor("kiln"), StandardCharsets.UTF_8.name(), true);
      console.setWaterMarks(KEPT_CHARACTERS, 2 * KEPT_CHARACTERS);
      console.addPatternMatchListener(new SourceLinks());
      ConsolePlugin.getDefault().getConsoleManager().addConsoles(new IConsole[] {console});
      MessageConsoleStream out = console.newMessageStream();
      Builds.shared().addListener(build -> out.print(textOf(build)));
      Builds.shared().results().forEach(build -> out.print(textOf(build)));
    }
    return console;
  }

  @Override
  public void openConsole() {
    ConsolePlugin.getDefault().getConsoleManager().showConsoleView(install());
  }

  private static String textOf(DeviceBuild build) {
    String program =
        build.program().sources().stream()
            .map(Path::getFileName)
            .map(String::valueOf)
            .collect(Collectors.joining(" + "));
    String log = build.log().stripTrailing();
    return "== %s on %s: %s\n%s"
        .formatted(
            program, build.device().label(), build.summary(), log.isEmpty() ? "" : log + "\n");
  }
}
