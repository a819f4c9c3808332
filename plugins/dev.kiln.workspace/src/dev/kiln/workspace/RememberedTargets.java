package dev.kiln.workspace;

import dev.kiln.lang.targets.Limits;
import dev.kiln.lang.targets.Target;
import dev.kiln.lang.targets.Version;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.osgi.service.prefs.Preferences;

/** What each chosen device was like when it was last seen, so that typing needs no driver. */
final class RememberedTargets {
  private static final Map<String, Optional<Target>> LOADED = new ConcurrentHashMap<>();

  private RememberedTargets() {}

  static Optional<Target> of(String deviceId) {
    return LOADED.computeIfAbsent(deviceId, id -> load(nodeOf(id)));
  }

  /** Whether that is news. The caller commits. */
  static boolean remember(String deviceId, Target target) {
    if (of(deviceId).equals(Optional.of(target))) {
      return false;
    }
    Preferences node = nodeOf(deviceId);
    node.put("name", target.label());
    node.putInt("addressBits", target.addressBits());
    node.put("features", lines(target.features()));
    node.put("extensions", lines(target.extensions()));
    node.putLong("localMemory", target.limits().localMemoryBytes());
    node.putLong("constantMemory", target.limits().constantMemoryBytes());
    node.putLong("workGroupSize", target.limits().workGroupSize());
    node.put(
        "macros",
        lines(
            target.macros().entrySet().stream()
                .map(macro -> macro.getKey() + "=" + macro.getValue())
                .toList()));
    LOADED.put(deviceId, Optional.of(target));
    return true;
  }

  private static Optional<Target> load(Preferences node) {
    String name = node.get("name", null);
    if (name == null) {
      return Optional.empty();
    }
    Limits limits =
        new Limits(
            node.getLong("localMemory", Limits.GENERIC.localMemoryBytes()),
            node.getLong("constantMemory", Limits.GENERIC.constantMemoryBytes()),
            node.getLong("workGroupSize", Limits.GENERIC.workGroupSize()));
    Map<String, String> macros =
        words(node, "macros").stream()
            .map(macro -> macro.split("=", 2))
            .collect(Collectors.toMap(macro -> macro[0], macro -> macro[1]));
    return Optional.of(
        new Target(
            name,
            Version.DEFAULT,
            node.getInt("addressBits", 64),
            words(node, "features"),
            words(node, "extensions"),
            limits,
            macros,
            List.of()));
  }

  private static Preferences nodeOf(String deviceId) {
    // A slash would start another node.
    return StoredSettings.root()
        .node("targets/" + URLEncoder.encode(deviceId, StandardCharsets.UTF_8));
  }

  private static String lines(Collection<String> words) {
    return words.stream().sorted().collect(Collectors.joining("\n"));
  }

  private static Set<String> words(Preferences node, String key) {
    return node.get(key, "").lines().collect(Collectors.toSet());
  }
}
