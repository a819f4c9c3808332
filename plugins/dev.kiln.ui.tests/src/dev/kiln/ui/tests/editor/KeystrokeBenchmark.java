package dev.kiln.ui.tests.editor;

import static dev.kiln.ui.tests.Events.pause;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.ui.tests.Keyboard;
import dev.kiln.ui.workbench.OpenClPerspective;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.widgets.Display;
import org.junit.jupiter.api.Test;

/**
 * Types into the middle of the file that the property {@code kiln.benchmark.file} names, with the
 * outline showing, and prints the time to a squiggle and what each key costs the UI thread. Each
 * key is followed by a pause, so the work that waits for one is counted too.
 */
class KeystrokeBenchmark extends EditorCase {
  private static final Pattern ASSIGNMENT =
      Pattern.compile("(?m)^[ \\t]+[\\w.\\[\\]]+ +[-+^]?= [^=\\n]*;$");
  private static final int ROUNDS = Integer.getInteger("kiln.benchmark.rounds", 6);
  private static final int SECONDS_BEFORE_TYPING = 5;
  private static final int SELECTED_LINES = 100;

  private static final long PAUSE_NANOS = 450_000_000;

  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private final Map<String, List<Cost>> costs = new LinkedHashMap<>();
  private final List<Double> untilSquiggle = new ArrayList<>();

  /** Milliseconds of the UI thread's processor time: in all, and in its longest single event. */
  private record Cost(double total, double longest) {}

  @Test
  void type() throws Exception {
    Path file = Path.of(System.getProperty("kiln.benchmark.file"));
    page.getWorkbenchWindow().getShell().setMaximized(true);
    OpenClPerspective.showWith(file);
    use(page.getActiveEditor());
    Matcher line = ASSIGNMENT.matcher(text());
    assertThat(line.find(text().length() / 2)).isTrue();
    editor().selectAndReveal(line.end(), 0);

    pause(SECONDS_BEFORE_TYPING * 1000L);
    typeRound(line.end());
    print(file, "the first of each key");
    for (int round = 0; round < ROUNDS; round++) {
      typeRound(line.end());
    }
    print(file, "median (worst) of the next " + ROUNDS);
  }

  private void typeRound(int offset) throws Exception {
    measure("break the code", "M2+2", true);
    measure("mend it", "BS", false);
    measure("space", "SPACE", false);
    measure("new line", "CR", false);
    measure("opening brace", "M2+[", false);
    measure("closing brace", "M2+bracketright", false);
    measure("undo", "M1+Z", false);
    measure("redo", "M1+M2+Z", false);
    resetTo(offset);
    Keyboard.type("\n/");
    measure("open a comment", "M2+8", false);
    measure("remove it", "BS", false);
    Keyboard.type("\b");
    measure("open a string", "M2+apostrophe", false);
    Keyboard.type("\b#if ");
    measure("#if 0", "0", false);
    resetTo(offset);
    IDocument document = editor().viewer().getDocument();
    int end = document.getLineOffset(document.getLineOfOffset(offset) + SELECTED_LINES);
    editor().selectAndReveal(offset, end - offset);
    Keyboard.press("M1+C");
    measure("delete " + SELECTED_LINES + " lines", "DEL", false);
    measure("paste them", "M1+V", false);
    measure("undo the paste", "M1+Z", false);
    measure("page down", "PAGE_DOWN", false);
    measure("go to the end", "M1+END", false);
    resetTo(offset);
  }

  private void resetTo(int offset) throws Exception {

    while (editor().viewer().getTextOperationTarget().canDoOperation(ITextOperationTarget.UNDO)) {
      editor().viewer().getTextOperationTarget().doOperation(ITextOperationTarget.UNDO);
    }
    editor().selectAndReveal(offset, 0);
    awaitCheck();
  }

  private boolean isSquiggled() {
    StyleRange style = widget().getStyleRangeAtOffset(widget().getCaretOffset() - 1);
    return style != null && style.underline;
  }

  private void measure(String name, String key, boolean breaks) throws Exception {
    Display display = Display.getCurrent();

    long total = 0;
    long longest = 0;
    boolean waiting = breaks;
    Keyboard.post(key);
    long start = System.nanoTime();
    display.timerExec((int) (PAUSE_NANOS / 1_000_000) + 5, () -> {});
    while (waiting || System.nanoTime() - start < PAUSE_NANOS) {
      long before = threads.getCurrentThreadCpuTime();
      boolean dispatched = display.readAndDispatch();
      long spent = threads.getCurrentThreadCpuTime() - before;
      total += spent;
      longest = Math.max(longest, spent);
      if (waiting && isSquiggled()) {
        untilSquiggle.add((System.nanoTime() - start) / 1e6);
        waiting = false;
      } else if (!dispatched) {
        display.sleep();
      }
    }
    costs
        .computeIfAbsent(name, unused -> new ArrayList<>())
        .add(new Cost(total / 1e6, longest / 1e6));
  }

  private void print(Path file, String what) {
    PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
    out.printf(
        "%s, %d lines; milliseconds, %s%n",
        file.getFileName(), editor().viewer().getDocument().getNumberOfLines(), what);
    out.printf("%-16s %-24s %s%n", "key", "UI thread, longest event", "UI thread, all events");
    costs.forEach(
        (name, all) ->
            out.printf(
                "%-16s %-24s %s%n",
                name,
                summary(all.stream().map(Cost::longest)),
                summary(all.stream().map(Cost::total))));
    out.printf("key to squiggle: %s%n", summary(untilSquiggle.stream()));
    costs.clear();
    untilSquiggle.clear();
  }

  private static String summary(Stream<Double> millis) {
    List<Double> sorted = millis.sorted().toList();
    return "%.1f (%.1f)".formatted(sorted.get(sorted.size() / 2), sorted.get(sorted.size() - 1));
  }
}
