package dev.kiln.workspace;

import dev.kiln.lang.diagnostic.CheckSettings;
import dev.kiln.lang.diagnostic.Severity;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The user's own severities for checks. A project's kiln.toml overrides them. */
public final class CheckPreferences {
  private static final String KEY = "checks";
  private static final String OFF = "off";

  private CheckPreferences() {}

  public static CheckSettings settings() {
    Map<String, Severity> severities = new HashMap<>();
    Set<String> disabled = new HashSet<>();
    for (String entry : StoredSettings.root().get(KEY, "").lines().toList()) {
      String id = entry.substring(0, Math.max(0, entry.indexOf('=')));
      if (entry.endsWith("=" + OFF)) {
        disabled.add(id);
      }
      Stream.of(Severity.values())
          .filter(severity -> entry.endsWith("=" + severity.label()))
          .forEach(severity -> severities.put(id, severity));
    }
    return new CheckSettings(severities, disabled);
  }

  public static void store(CheckSettings settings) {
    if (settings.equals(settings())) {
      return;
    }
    Stream<String> changed =
        settings.severities().entrySet().stream()
            .map(entry -> entry.getKey() + "=" + entry.getValue().label());
    Stream<String> disabled = settings.disabled().stream().map(id -> id + "=" + OFF);
    StoredSettings.root()
        .put(KEY, Stream.concat(changed, disabled).sorted().collect(Collectors.joining("\n")));
    StoredSettings.commit();
  }
}
