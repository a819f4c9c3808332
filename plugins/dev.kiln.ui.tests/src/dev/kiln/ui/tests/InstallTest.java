package dev.kiln.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import org.eclipse.core.runtime.Platform;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InstallTest extends WorkbenchCase {
  @ParameterizedTest
  @ValueSource(strings = {"lang", "project", "assist", "device", "build", "run", "workspace", "ui"})
  void plugInIsResolved(String name) {
    assertThat(Platform.getBundle("dev.kiln." + name)).isNotNull();
  }
}
