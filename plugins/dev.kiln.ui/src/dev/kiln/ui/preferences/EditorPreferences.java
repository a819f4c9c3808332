package dev.kiln.ui.preferences;

import java.util.List;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.ui.preferences.ScopedPreferenceStore;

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
