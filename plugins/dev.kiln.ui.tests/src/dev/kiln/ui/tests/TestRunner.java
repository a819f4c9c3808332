package dev.kiln.ui.tests;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.ClassSelector;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.wiring.BundleWiring;

/**
 * Runs the classes whose names match the {@code kiln.tests} property on the UI thread, then exits.
 * Tycho's own runner assembles an Eclipse of its own; this one works in an installed Eclipse.
 */
public final class TestRunner implements IStartup {
  private final PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);

  @Override
  public void earlyStartup() {
    String names = System.getProperty("kiln.tests");
    if (names == null) {
      return;
    }
    IWorkbench workbench = PlatformUI.getWorkbench();
    workbench.getDisplay().asyncExec(() -> runAndExit(workbench, Pattern.compile(names)));
  }

  private void runAndExit(IWorkbench workbench, Pattern names) {
    int status = 1;
    try {
      TestExecutionSummary summary = run(names);
      summary.printFailuresTo(out, 14);
      long failed = summary.getTotalFailureCount();
      out.printf("workbench: %d passed, %d failed%n", summary.getTestsSucceededCount(), failed);
      status = failed == 0 && summary.getTestsSucceededCount() > 0 ? 0 : 1;
    } finally {
      if (status != 0) {
        System.exit(status);
      }
      workbench.close();
    }
  }

  private TestExecutionSummary run(Pattern names) {
    SummaryGeneratingListener summary = new SummaryGeneratingListener();
    LauncherConfig config =
        LauncherConfig.builder()
            .enableTestEngineAutoRegistration(false)
            .addTestEngines(new JupiterTestEngine())
            .build();
    LauncherFactory.create(config)
        .execute(
            LauncherDiscoveryRequestBuilder.request().selectors(testClasses(names)).build(),
            summary,
            new Progress());
    return summary.getSummary();
  }

  private static List<ClassSelector> testClasses(Pattern names) {
    BundleWiring wiring = FrameworkUtil.getBundle(TestRunner.class).adapt(BundleWiring.class);
    int ownAndNested = BundleWiring.LISTRESOURCES_LOCAL | BundleWiring.LISTRESOURCES_RECURSE;
    return wiring.listResources("dev/kiln/ui/tests", "*.class", ownAndNested).stream()
        .map(file -> file.substring(0, file.lastIndexOf('.')).replace('/', '.'))
        .filter(name -> !name.contains("$") && names.matcher(name).find())
        .sorted()
        .map(name -> DiscoverySelectors.selectClass(wiring.getClassLoader(), name))
        .toList();
  }

  private final class Progress implements TestExecutionListener {
    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
      out.printf("%s %s%n", result.getStatus(), test.getDisplayName());
      result.getThrowable().ifPresent(failure -> out.println(failure));
    }
  }
}
