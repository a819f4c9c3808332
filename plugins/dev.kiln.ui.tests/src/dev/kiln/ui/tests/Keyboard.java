package dev.kiln.ui.tests;

import static dev.kiln.ui.tests.Events.drain;
import static dev.kiln.ui.tests.Events.waitUntil;

import org.eclipse.jface.bindings.keys.KeyStroke;
import org.eclipse.jface.bindings.keys.ParseException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;

/** Sends real key events to whatever has the focus. */
public final class Keyboard {
  private static final String SHIFTED = "~!@#$%^&*()_+{}|:\"<>?";
  private static final String UNSHIFTED = "`1234567890-=[]\\;',./";

  private Keyboard() {}

  public static void type(String text) throws Exception {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int symbol = SHIFTED.indexOf(c);
      awaitFocus();
      if (symbol >= 0 || Character.isUpperCase(c)) {
        post(SWT.SHIFT, symbol >= 0 ? UNSHIFTED.charAt(symbol) : Character.toLowerCase(c));
      } else {
        post(SWT.NONE, c == '\n' ? SWT.CR : c);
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
  public static void post(String stroke) throws ParseException {
    KeyStroke key = KeyStroke.getInstance(stroke);
    int natural = key.getNaturalKey();
    post(key.getModifierKeys(), natural < 128 ? Character.toLowerCase(natural) : natural);
  }

  private static void awaitFocus() throws Exception {
    waitUntil("a control has the focus", () -> Display.getCurrent().getFocusControl() != null);
  }

  private static void post(int modifiers, int key) {
    post(SWT.KeyDown, modifiers, key);
    post(SWT.KeyUp, modifiers, key);
  }

  private static void post(int type, int modifiers, int key) {
    Event event = new Event();
    event.type = type;
    event.stateMask = modifiers;
    event.keyCode = key;
    event.character = key < 128 ? (char) key : 0;
    Display.getCurrent().post(event);
  }
}
