package dev.kiln.ui.preferences;

import java.util.List;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.jface.preference.PreferenceConverter;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.editors.text.EditorsUI;
import org.eclipse.ui.preferences.ScopedPreferenceStore;
import org.eclipse.ui.texteditor.AbstractTextEditor;

/** The editor's settings. */
public final class EditorPreferences {
  public static final String CLOSE_BRACKETS = "closeBrackets";
  public static final String MATCH_BRACKETS = "matchBrackets";
  public static final String MARK_OCCURRENCES = "markOccurrences";
  public static final String PARAMETER_NAMES = "parameterNames";
  public static final String FOLDING = "folding";
  public static final String COMPLETE_AFTER_DOT = "completeAfterDot";

  public static final List<String> SWITCHES =
      List.of(
          CLOSE_BRACKETS,
          MATCH_BRACKETS,
          MARK_OCCURRENCES,
          PARAMETER_NAMES,
          FOLDING,
          COMPLETE_AFTER_DOT);

  private static final IPreferenceStore STORE = createStore();

  private EditorPreferences() {}

  public static IPreferenceStore store() {
    return STORE;
  }

  public static boolean isOn(String key) {
    return STORE.getBoolean(key);
  }

  /** The background of text editors. For the UI thread. */
  public static RGB background() {
    IPreferenceStore text = EditorsUI.getPreferenceStore();
    return text.getBoolean(AbstractTextEditor.PREFERENCE_COLOR_BACKGROUND_SYSTEM_DEFAULT)
        ? Display.getCurrent().getSystemColor(SWT.COLOR_LIST_BACKGROUND).getRGB()
        : PreferenceConverter.getColor(text, AbstractTextEditor.PREFERENCE_COLOR_BACKGROUND);
  }

  /** Lets a later release know how to read what a page is about to save. */
  static void stampFormat() {
    STORE.setValue("format", 1);
  }

  private static IPreferenceStore createStore() {
    IPreferenceStore store = new ScopedPreferenceStore(InstanceScope.INSTANCE, "dev.kiln.ui");
    for (String key : SWITCHES) {
      store.setDefault(key, true);
    }
    for (Style style : Style.values()) {
      style.setDefaults(store);
    }
    return store;
  }
}
