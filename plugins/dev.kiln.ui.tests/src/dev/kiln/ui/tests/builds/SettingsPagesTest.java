package dev.kiln.ui.tests.builds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.ui.tests.Events;
import dev.kiln.ui.tests.Widgets;
import dev.kiln.workspace.DeviceChoice;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jface.preference.PreferenceDialog;
import org.eclipse.jface.preference.PreferencePage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.dialogs.PreferencesUtil;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SettingsPagesTest extends BuildCase {
  private final List<PreferenceDialog> opened = new ArrayList<>();

  @AfterEach
  void closeDialog() {
    opened.forEach(PreferenceDialog::close);
    DeviceChoice.chooseForWorkspace(null);
  }

  @Test
  void tickingADeviceBuildsOnIt() throws Exception {
    write("a.cl", KERNEL);
    PreferencePage devices = openProperties("dev.kiln.ui.properties.devices");
    assertThat(row(devices, pocl.label()).getChecked()).isTrue();
    tick(row(devices, oclgrind.label()));
    assertThat(devices.performOk()).isTrue();
    assertThat(DeviceChoice.ofProject(project)).contains(List.of(pocl.id(), oclgrind.id()));
    write("a.cl", KERNEL + "\n");
    Events.eventually(
        () ->
            assertThat(builds())
                .extracting(build -> build.device())
                .containsExactly(pocl, oclgrind));
  }

  @Test
  void projectsWithNoChoiceFollowThePreferences() throws Exception {
    DeviceChoice.chooseForProject(project, null);
    PreferencePage devices =
        open(
            PreferencesUtil.createPreferenceDialogOn(
                null, "dev.kiln.ui.preferences.devices", null, null));
    tick(row(devices, oclgrind.label()));
    Text hosts = Widgets.only(devices.getControl(), Text.class);
    hosts.setText("two words");
    assertThat(devices.isValid()).isFalse();
    hosts.setText("");
    assertThat(devices.performOk()).isTrue();
    assertThat(DeviceChoice.devices(project)).endsWith(oclgrind);
  }

  @Test
  void aDefineMakesKilnTomlAndMendsTheProgram() throws Exception {
    write("a.cl", "constant int size = SIZE;\n");
    assertErrors("a.cl:1 SIZE");
    PreferencePage settings = openProperties("dev.kiln.ui.properties");
    field(settings, "DEFINES").setText("SIZE=4");
    assertThat(settings.performOk()).isTrue();
    assertThat(kilnToml()).isEqualTo("format = 1\ndefines = { SIZE = 4 }\n");
    assertErrors();
  }

  @Test
  void neverOverwritesAChangeMadeMeanwhile() throws Exception {
    write("kiln.toml", "format = 1\n");
    PreferencePage settings = openProperties("dev.kiln.ui.properties");
    field(settings, "OPTIONS").setText("-w");
    write("kiln.toml", "format = 1 # edited\n");
    assertThat(settings.performOk()).isFalse();
    assertThat(settings.getErrorMessage()).contains("has changed");
    assertThat(kilnToml()).isEqualTo("format = 1 # edited\n");
  }

  private String kilnToml() throws Exception {
    return new String(project.getFile("kiln.toml").readAllBytes(), StandardCharsets.UTF_8);
  }

  private PreferencePage openProperties(String id) {
    return open(PreferencesUtil.createPropertyDialogOn(null, project, id, null, null));
  }

  private PreferencePage open(PreferenceDialog dialog) {
    opened.add(dialog);
    dialog.setBlockOnOpen(false);
    dialog.open();
    return (PreferencePage) dialog.getSelectedPage();
  }

  private static Text field(PreferencePage page, String name) throws Exception {
    Text field =
        Widgets.under(page.getControl(), Text.class).stream()
            .filter(text -> name.equals(text.getData()))
            .findFirst()
            .orElseThrow();
    Events.waitUntil("kiln.toml is read", field::isEnabled);
    return field;
  }

  private static TableItem row(PreferencePage page, String device) throws Exception {
    Table table = Widgets.only(page.getControl(), Table.class);
    Events.waitUntil("devices are listed", () -> table.getItemCount() > 0);
    return Stream.of(table.getItems())
        .filter(item -> item.getText().startsWith(device))
        .findFirst()
        .orElseThrow();
  }

  private static void tick(TableItem item) {
    item.setChecked(true);
    Event event = new Event();
    event.item = item;
    event.detail = SWT.CHECK;
    item.getParent().notifyListeners(SWT.Selection, event);
  }
}
