package dev.kiln.ui.tests;

import static dev.kiln.ui.tests.Events.drain;
import static dev.kiln.ui.tests.Events.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Display;

/**
 * Sends real key events, through the X server, to whatever has the focus. {@code Display.post} will
 * not do: on GTK it sends them to a pop-up that has no focus, once there is one.
 */
public final class Keyboard {
  /** The X names of the keys that Eclipse names otherwise. */
  private static final Map<String, String> X_NAMES =
      Map.ofEntries(
          Map.entry("M1", "ctrl"),
          Map.entry("M2", "shift"),
          Map.entry("M3", "alt"),
          Map.entry("SPACE", "space"),
          Map.entry("CR", "Return"),
          Map.entry("ESC", "Escape"),
          Map.entry("TAB", "Tab"),
          Map.entry("BS", "BackSpace"),
          Map.entry("DEL", "Delete"),
          Map.entry("HOME", "Home"),
          Map.entry("END", "End"),
          Map.entry("PAGE_DOWN", "Next"),
          Map.entry("ARROW_DOWN", "Down"),
          Map.entry("/", "slash"),
          Map.entry("[", "bracketleft"));

  private Keyboard() {}

  public static void type(String text) throws Exception {
    for (int i = 0; i < text.length(); i++) {
      awaitFocus();
      switch (text.charAt(i)) {
        case '\n' -> post("CR");
        case '\b' -> post("BS");
        default -> xdotool("type", text.substring(i, i + 1));
      }
      drain();
    }
  }

  /** Presses a key as Eclipse names it, such as {@code M1+M2+G}. */
  public static void press(String stroke) throws Exception {
    awaitFocus();
    post(stroke);
    drain();
  }

  /** Queues a key, and leaves it to the caller to dispatch it. */
  public static void post(String stroke) throws Exception {
    xdotool(
        "key",
        Stream.of(stroke.split("\\+", -1))
            .map(
                key ->
                    X_NAMES.getOrDefault(
                        key, key.length() == 1 ? key.toLowerCase(Locale.ROOT) : key))
            .collect(Collectors.joining("+")));
  }

  private static void awaitFocus() throws Exception {
    waitUntil("a control has the focus", () -> Display.getCurrent().getFocusControl() != null);
  }

  private static void xdotool(String command, String argument) throws Exception {
    Process process =
        new ProcessBuilder("xdotool", command, "--delay", "0", "--", argument).inheritIO().start();
    assertThat(process.waitFor()).as("xdotool's exit status").isZero();
  }
}
