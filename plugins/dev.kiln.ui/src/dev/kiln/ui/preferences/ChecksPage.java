package dev.kiln.ui.preferences;

import dev.kiln.lang.checks.Check;
import dev.kiln.lang.diagnostic.CheckSettings;
import dev.kiln.lang.diagnostic.Severity;
import dev.kiln.workspace.CheckPreferences;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.preference.PreferencePage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;

/** Turns each warning and note up, down or off. */
public final class ChecksPage extends PreferencePage implements IWorkbenchPreferencePage {
  /** In the order of {@link Severity}, and then off. */
  private static final String[] LEVELS = {"Error", "Warning", "Note", "Off"};

  private static final int OFF = LEVELS.length - 1;

  private final Map<Check, Combo> levels = new EnumMap<>(Check.class);

  @Override
  public void init(IWorkbench workbench) {
    setDescription("The [checks] table of a project's kiln.toml overrides these.");
  }

  @Override
  protected Control createContents(Composite parent) {
    ScrolledComposite scroller =
        new ScrolledComposite(parent, SWT.V_SCROLL | SWT.BORDER) {
          @Override
          public Point computeSize(int width, int height, boolean changed) {
            return new Point(520, 380);
          }
        };
    Composite rows = new Composite(scroller, SWT.NONE);
    GridLayoutFactory.fillDefaults()
        .numColumns(2)
        .extendedMargins(8, 16, 8, 8)
        .spacing(12, 8)
        .applyTo(rows);
    for (Check check : Check.values()) {
      Label label = new Label(rows, SWT.WRAP);
      label.setText(check.id() + "\n" + LegacyActionTools.escapeMnemonics(check.description()));
      GridDataFactory.fillDefaults().grab(true, false).applyTo(label);
      Combo level = new Combo(rows, SWT.READ_ONLY);
      level.setItems(LEVELS);
      level.setToolTipText(check.id());
      // The wheel would change whichever level scrolled under the pointer.
      level.addListener(SWT.MouseVerticalWheel, event -> event.doit = false);
      levels.put(check, level);
    }
    scroller.setContent(rows);
    scroller.addListener(
        SWT.Resize,
        event -> rows.setSize(rows.computeSize(scroller.getClientArea().width, SWT.DEFAULT)));
    show(CheckPreferences.settings());
    return scroller;
  }

  private void show(CheckSettings settings) {
    levels.forEach(
        (check, level) ->
            level.select(
                settings.disabled().contains(check.id())
                    ? OFF
                    : settings
                        .severities()
                        .getOrDefault(check.id(), check.defaultSeverity())
                        .ordinal()));
  }

  @Override
  protected void performDefaults() {
    show(CheckSettings.DEFAULT);
    super.performDefaults();
  }

  @Override
  public boolean performOk() {
    Map<String, Severity> severities = new HashMap<>();
    Set<String> disabled = new HashSet<>();
    levels.forEach(
        (check, level) -> {
          if (level.getSelectionIndex() == OFF) {
            disabled.add(check.id());
          } else if (level.getSelectionIndex() != check.defaultSeverity().ordinal()) {
            severities.put(check.id(), Severity.values()[level.getSelectionIndex()]);
          }
        });
    if (!levels.isEmpty()) {
      CheckPreferences.store(new CheckSettings(severities, disabled));
    }
    return true;
  }
}
